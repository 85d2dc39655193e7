package org.sigmagames.graphs.grids;

import static org.sigmagames.gf2.Polynomial.ONE;
import static org.sigmagames.gf2.Polynomial.X;

import org.jspecify.annotations.Nullable;
import org.sigmagames.gf2.Polynomial;
import org.sigmagames.gf2.limits.TooLargeException;
import org.sigmagames.gf2.work.Heap;
import org.sigmagames.gf2.work.Interrupts;

/**
 * The Fibonacci polynomials over GF(2): F(0) = 0, F(1) = 1 and F(k + 1) = x·F(k) + F(k − 1). They
 * are also called Chebyshev polynomials, and F(n + 1) is the characteristic polynomial of the path
 * on n vertices. Each bit of the index costs two squarings.
 *
 * <pre>{@code
 * Fibonacci.polynomial(6);   // x^5 + x
 * }</pre>
 */
public final class Fibonacci {
  private Fibonacci() {}

  /** Returns F(index), of degree index − 1, in linear time. */
  public static Polynomial polynomial(long index) {
    return polynomial(index, X);
  }

  /** Returns F(index) with the argument in place of x. */
  public static Polynomial polynomial(long index, Polynomial argument) {
    if ((double) index * argument.degree() > Polynomial.MAX_DEGREE) {
      throw new TooLargeException(
          "F(%d) would pass the highest degree, %d; give a modulus"
              .formatted(index, Polynomial.MAX_DEGREE));
    }
    return Heap.guard(() -> pair(index, argument, ONE, null).current());
  }

  /** Returns the remainder of F(index) with the argument in place of x, for any index. */
  public static Polynomial polynomial(long index, Polynomial argument, Polynomial modulus) {
    return pair(index, argument.mod(modulus), ONE, modulus).current();
  }

  /** Two neighbours in the sequence. */
  record Pair(Polynomial current, Polynomial next) {
    /** Returns F(k) + F(k + 1), the square root of F(2k + 1). */
    Polynomial sum() {
      return current.plus(next);
    }
  }

  /** Returns F(k) and F(k + 1) at the fraction p / w, each times the denominator that it has. */
  static Pair pair(long k, Polynomial p, Polynomial w, @Nullable Polynomial modulus) {
    if (k < 0) {
      throw new IllegalArgumentException("the index must be 0 or more, not " + k);
    }
    Polynomial current = Polynomial.ZERO;
    Polynomial next = reduce(ONE, modulus);
    for (long bit = Long.highestOneBit(k); bit != 0; bit >>>= 1) {
      Interrupts.check();
      // F(2j) = x·F(j)² and F(2j + 1) = (F(j) + F(j + 1))².
      boolean up = (k & bit) != 0;
      Polynomial odd = reduce(times(current, w).plus(next).square(), modulus);
      Polynomial even = reduce(times((up ? next : current).square(), p), modulus);
      current = up ? odd : even;
      next = up ? even : odd;
    }
    return new Pair(current, next);
  }

  private static Polynomial reduce(Polynomial a, @Nullable Polynomial modulus) {
    return modulus == null ? a : a.mod(modulus);
  }

  private static Polynomial times(Polynomial a, Polynomial factor) {
    return factor.equals(ONE) ? a : a.times(factor);
  }
}
