package solve.cli;

import java.util.List;
import java.util.Locale;
import solve.output.picture.ImageFormat;
import solve.output.picture.Scene;

/** The file that {@code --image} names. */
record ImageFile(OutputFile file, ImageFormat format) {
  static ImageFile of(Arguments arguments, List<String> inputs) {
    String name = arguments.text("--image").orElseThrow();
    for (ImageFormat format : ImageFormat.values()) {
      if (name.toUpperCase(Locale.ROOT).endsWith("." + format.name())) {
        format.checkRuntime();
        return new ImageFile(new OutputFile(name, inputs), format);
      }
    }
    throw arguments.badValue("--image", "a file name that ends in .svg or .png");
  }

  void write(Scene scene) {
    file.write(out -> format.write(scene, out));
  }
}
