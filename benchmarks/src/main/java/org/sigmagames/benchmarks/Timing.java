package org.sigmagames.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Times a job as the peers' drivers do, by its fastest run, and prints Markdown tables. */
final class Timing {
  @SuppressWarnings("unused") // Written so that the compiler cannot drop the job.
  private static volatile @Nullable Object sink;

  private Timing() {}

  /** Returns the seconds of the fastest of at least three runs, repeated for at least a second. */
  static double best(Supplier<?> job) {
    return best(job, 3, 1);
  }

  /** Returns the seconds of the fastest of at least so many runs and seconds. */
  static double best(Supplier<?> job, int runs, double seconds) {
    double best = Double.MAX_VALUE;
    long start = System.nanoTime();
    for (int run = 0; run < runs || System.nanoTime() - start < 1e9 * seconds; run++) {
      best = Math.min(best, once(job));
    }
    return best;
  }

  /** Returns the seconds of one run. */
  static double once(Supplier<?> job) {
    sink = null;
    long start = System.nanoTime();
    sink = job.get();
    return (System.nanoTime() - start) / 1e9;
  }

  static String format(double seconds) {
    if (seconds < 1e-3) {
      return String.format(Locale.ROOT, "%.3g µs", seconds * 1e6);
    }
    return String.format(
        Locale.ROOT, seconds < 1 ? "%.3g ms" : "%.3g s", seconds < 1 ? seconds * 1e3 : seconds);
  }

  static String ratio(double numerator, double denominator) {
    return String.format(Locale.ROOT, "%.1f×", numerator / denominator);
  }

  static void header(String... cells) {
    row((Object[]) cells);
    row(Collections.nCopies(cells.length, "---").toArray());
  }

  static void row(Object... cells) {
    String line =
        Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |\n"));
    System.out.writeBytes(line.getBytes(UTF_8));
    System.out.flush();
  }
}
