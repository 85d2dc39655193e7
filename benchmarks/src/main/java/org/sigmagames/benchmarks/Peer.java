package org.sigmagames.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Builds and runs a driver from {@code benchmarks/peers}. */
final class Peer {
  private final Path program;

  /** Compiles the source file, which needs the given Debian package, if it has changed. */
  Peer(String compiler, String file, String debianPackage, String... libraries) {
    Path source = Programs.HOME.resolve("peers").resolve(file);
    program = Programs.HOME.resolve("target").resolve(file + ".out");
    if (program.toFile().lastModified() < source.toFile().lastModified()) {
      List<String> command =
          new ArrayList<>(
              List.of(
                  compiler, "-O2", "-march=native", "-o", program.toString(), source.toString()));
      command.addAll(List.of(libraries));
      Programs.output(command, "; is Debian's " + debianPackage + " installed?");
    }
  }

  /** Runs the driver and returns the words that it printed. */
  List<String> run(String... arguments) {
    List<String> command = new ArrayList<>(List.of(program.toString()));
    command.addAll(List.of(arguments));
    return List.of(Programs.output(command, "").strip().split("\\s+", -1));
  }
}
