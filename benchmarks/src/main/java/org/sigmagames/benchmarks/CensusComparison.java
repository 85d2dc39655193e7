package org.sigmagames.benchmarks;

import java.util.List;
import java.util.Locale;

/** nauty's generators alone, and piped into {@code sigma census}, by the wall clock. */
public final class CensusComparison {
  private CensusComparison() {}

  /** Takes shell commands that write graphs. The default ones need Debian's nauty. */
  public static void main(String[] args) {
    // The launcher may have to build its jar.
    Programs.shell("\"$0\" census < /dev/null");
    Timing.header("Generator", "Alone", "Into the census", "Ratio");
    for (String generator :
        args.length > 0 ? List.of(args) : List.of("nauty-geng -q 10", "nauty-gentreeg -q 22")) {
      double alone = Double.MAX_VALUE;
      double piped = Double.MAX_VALUE;
      for (int run = 0; run < 2; run++) {
        alone = Math.min(alone, Timing.once(() -> Programs.shell(generator)));
        piped = Math.min(piped, Timing.once(() -> Programs.shell(generator + " | \"$0\" census")));
      }
      Timing.row(
          generator,
          Timing.format(alone),
          Timing.format(piped),
          String.format(Locale.ROOT, "%.2f×", piped / alone));
    }
  }
}
