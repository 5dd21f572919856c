package solve.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * The last step of making the jar. It takes the staging folder.
 *
 * <ul>
 *   <li>picocli's Java 5 classes get stack maps. Without them, Java verifies those classes by its
 *       slow, old method on every run, instead of once when the launcher's cache is made.
 *   <li>{@code lib/solve.id} gets a digest of the jar, by which the cache knows it.
 *   <li>The licences and notices in the jar are copied to where people look for them.
 * </ul>
 */
public final class FinishJar {
  private FinishJar() {}

  public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
    Path jar = Path.of(args[0], "lib", "solve.jar");
    Path licences = Files.createDirectories(Path.of(args[0], "share", "licenses", "solve"));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipFile in = new ZipFile(jar.toFile());
        ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (ZipEntry entry : in.stream().toList()) {
        String name = entry.getName();
        byte[] content = in.getInputStream(entry).readAllBytes();
        ZipEntry copy = new ZipEntry(name);
        copy.setTimeLocal(entry.getTimeLocal());
        out.putNextEntry(copy);
        out.write(name.matches("picocli/.*\\.class") ? withStackMaps(content) : content);
        if (name.matches("META-INF/[^/]*(LICENSE|NOTICE)[^/]*")) {
          String file = name.substring("META-INF/".length());
          // The two without a prefix are Jackson's.
          Files.write(
              licences.resolve(file.contains("-") ? file : "jackson-core-" + file), content);
        }
      }
    }
    // picocli's jar holds no licence, and is under the same one as Jackson.
    Files.write(
        licences.resolve("picocli-LICENSE"),
        Files.readAllBytes(licences.resolve("jackson-core-LICENSE")));
    Files.write(jar, bytes.toByteArray());
    byte[] digest = MessageDigest.getInstance("SHA-256").digest(bytes.toByteArray());
    Files.writeString(
        jar.resolveSibling("solve.id"), HexFormat.of().formatHex(digest, 0, 12) + "\n", UTF_8);
  }

  private static byte[] withStackMaps(byte[] old) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    ClassVisitor asJava8 =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public void visit(
              int version,
              int access,
              String name,
              String signature,
              String parent,
              String[] interfaces) {
            super.visit(Opcodes.V1_8, access, name, signature, parent, interfaces);
          }
        };
    new ClassReader(old).accept(asJava8, 0);
    return writer.toByteArray();
  }
}
