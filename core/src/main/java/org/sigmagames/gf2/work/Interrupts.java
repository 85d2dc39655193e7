package org.sigmagames.gf2.work;

import java.util.concurrent.CancellationException;

/** The one way in which long work stops early. */
public final class Interrupts {
  private Interrupts() {}

  /** Throws {@link CancellationException} if this thread is interrupted, and keeps the flag. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
  }

  /** Checks at every 65,536th step of a loop whose steps are short, and never in a short loop. */
  public static void poll(int step) {
    if ((step & 0xFFFF) == 0xFFFF) {
      check();
    }
  }
}
