package org.sigmagames.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code sigma nullity}. */
@Command(
    name = "nullity",
    description = "Prints the number of independent quiet patterns, one line per graph.",
    footer =
        "%nExamples:%n  sigma nullity grid:5x5%n  sigma nullity grid:1..1000   (the table of squares)")
final class NullityCommand implements Callable<Integer> {
  private static final long FLUSH_NANOS = 100_000_000;

  @ParentCommand Main main;
  @Mixin GraphOptions options;

  @Parameters(paramLabel = "GRAPH", arity = "1..*", description = GraphOptions.GRAPH_HELP)
  List<String> graphs;

  @Option(names = "--json", description = "Print one JSON object per graph.")
  boolean json;

  private long flushed = System.nanoTime();

  @Override
  public Integer call() throws IOException {
    options.forEach(graphs, main.in, this::print);
    return Status.ANSWERED;
  }

  private void print(Puzzle puzzle) {
    long nullity;
    try (ProgressDisplay progress = new ProgressDisplay("Factoring", main.err)) {
      nullity = puzzle.nullity(progress);
    }
    if (json) {
      JsonLine.print(main.out, puzzle.name(), line -> line.writeNumberField("nullity", nullity));
    } else {
      main.out.println(nullity);
    }
    // A long table appears as it grows, and ends when nobody reads it any more.
    if (System.nanoTime() - flushed > FLUSH_NANOS) {
      flushed = System.nanoTime();
      main.out.flush();
    }
  }
}
