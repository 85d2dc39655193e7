package org.sigmagames.gf2.limits;

/**
 * The input is valid, but past a stated limit or too large for the heap. Most work is refused
 * before it starts, and the rest when the heap fills. The message says what would make it possible.
 */
public final class TooLargeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /**
   * Creates the refusal.
   *
   * @param message what is too large, the limit, and the remedy
   */
  public TooLargeException(String message) {
    super(message);
  }
}
