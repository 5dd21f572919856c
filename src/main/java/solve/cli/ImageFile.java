package solve.cli;

import java.util.List;
import java.util.Locale;
import solve.output.OutputFile;
import solve.output.picture.ImageFormat;
import solve.output.picture.Scene;
import solve.support.SolveException;

/** The file that {@code --image} names. */
record ImageFile(OutputFile file, ImageFormat format) {
  static ImageFile of(String name, List<String> inputs) {
    for (ImageFormat format : ImageFormat.values()) {
      if (name.toUpperCase(Locale.ROOT).endsWith("." + format.name())) {
        format.checkRuntime();
        return new ImageFile(new OutputFile(name, inputs), format);
      }
    }
    throw new SolveException(
        "--image takes a file name that ends in .svg or .png, not '" + name + "'");
  }

  void write(Scene scene) {
    file.write(out -> format.write(scene, out));
  }
}
