package org.sigmagames.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** Runs other programs: the peers, their compilers, and the command as users call it. */
final class Programs {
  static final Path HOME =
      Path.of(System.getProperty("sigma.benchmarks", "benchmarks")).toAbsolutePath();
  static final String SIGMA = HOME.resolve("../cli/sigma").toString();

  private Programs() {}

  /** Returns what a program printed. The hint ends the message if it fails. */
  static String output(List<String> command, String hint) {
    try {
      Process process =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new IllegalStateException(String.join(" ", command) + " failed" + hint);
      }
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs a line of bash in which {@code $0} is the command, and drops what it prints. */
  static String shell(String line) {
    return output(List.of("bash", "-o", "pipefail", "-c", "(" + line + ") >/dev/null", SIGMA), "");
  }
}
