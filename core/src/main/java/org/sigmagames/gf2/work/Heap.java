package org.sigmagames.gf2.work;

import java.util.Locale;
import java.util.function.Supplier;
import org.sigmagames.gf2.limits.TooLargeException;

/** Refuses a large allocation before it is made. */
public final class Heap {
  /** The longest array that every JVM grants. */
  public static final int MAX_ARRAY = Integer.MAX_VALUE - 8;

  private static final long MEBIBYTE = 1 << 20;

  private Heap() {}

  /** Throws {@link TooLargeException}, naming {@code what}, unless so many more bytes fit. */
  public static void require(long bytes, Supplier<String> what) {
    if (bytes < 4 * MEBIBYTE || bytes <= room()) {
      return;
    }
    long max = Runtime.getRuntime().maxMemory();
    if (bytes < max) {
      // Garbage counts as used until it is collected.
      System.gc();
      if (bytes <= room()) {
        return;
      }
    }
    throw new TooLargeException(
        String.format(
            Locale.ROOT,
            "%s needs %,d MiB, but the heap has room for only %,d MiB; run Java with -Xmx%dg",
            what.get(),
            (bytes + MEBIBYTE - 1) / MEBIBYTE,
            Math.max(0, room()) / MEBIBYTE,
            (long) Math.ceil(1.25 * ((double) used() + bytes) / (1024 * MEBIBYTE))));
  }

  /**
   * Runs a job, and refuses it if it fills the heap after all: estimates miss scratch space and the
   * collector's rounding. The job must keep what it allocates to itself until it returns.
   */
  public static <T> T guard(Supplier<T> job) {
    try {
      return job.get();
    } catch (OutOfMemoryError e) {
      throw full();
    }
  }

  /** Returns an array of zeros, or refuses. Unlike {@link #guard}, this links no lambda. */
  public static long[] words(int length) {
    try {
      return new long[length];
    } catch (OutOfMemoryError e) {
      throw full();
    }
  }

  /** Returns a copy, or refuses. */
  public static long[] copy(long[] words) {
    try {
      return words.clone();
    } catch (OutOfMemoryError e) {
      throw full();
    }
  }

  private static TooLargeException full() {
    long mebibytes = Runtime.getRuntime().maxMemory() / MEBIBYTE;
    return new TooLargeException(
        String.format(
            Locale.ROOT,
            "this work needs more than the heap's %,d MiB; run Java with -Xmx%dg or more",
            mebibytes,
            2 * mebibytes / 1024 + 1));
  }

  private static long room() {
    // A collector cannot work in a heap that is full to the last byte.
    return Runtime.getRuntime().maxMemory() / 16 * 15 - used();
  }

  private static long used() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
