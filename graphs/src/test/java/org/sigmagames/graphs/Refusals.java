package org.sigmagames.graphs;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;
import org.sigmagames.gf2.limits.TooLargeException;

/** Asserts that a call is refused, and that the message names the cause. */
public final class Refusals {
  private Refusals() {}

  /** For bad input. */
  public static void assertRefused(String cause, Executable call) {
    assertNames(cause, assertThrows(IllegalArgumentException.class, call));
  }

  /** For input past a limit, or past the heap of 2 GiB that the build gives the tests. */
  public static void assertTooLarge(String cause, Executable call) {
    assertNames(cause, assertThrows(TooLargeException.class, call));
  }

  private static void assertNames(String cause, Exception refusal) {
    assertTrue(refusal.getMessage().contains(cause), refusal.getMessage());
  }
}
