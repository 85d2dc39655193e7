package org.sigmagames.gf2;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Long polynomials with short or sparse ones, which have ways of their own. */
class LopsidedPolynomialTest {
  private final Random random = new Random(1);

  @Test
  void divisionByEachDegreeAroundAWordGivesBackTheDividend() {
    for (int degree = 0; degree <= 65; degree++) {
      Polynomial a = dense(64 * 46 + random.nextInt(300));
      Polynomial b = dense(degree);
      Polynomial.Division division = a.divide(b);
      assertTrue(division.remainder().degree() < degree);
      assertEquals(a, byShifts(division.quotient(), b).plus(division.remainder()));
    }
  }

  @Test
  void aSparseFactorOnEitherSideGivesTheSumOfShifts() {
    for (int terms : new int[] {1, 3, 8, 9, 255, 300}) {
      for (int degree : new int[] {60, 700, 9000}) {
        Polynomial a = dense(5000 + terms);
        Polynomial sparse = Polynomial.of(random.ints(terms, 0, degree).toArray());
        assertEquals(byShifts(a, sparse), a.times(sparse));
        assertEquals(byShifts(a, sparse), sparse.times(a));
      }
    }
  }

  /** x^9689 + x^84 + 1 is irreducible and 9689 is prime, so squaring x 9689 times gives x. */
  @Test
  void frobeniusReturnsToXModuloAnIrreducibleTrinomial() {
    BigInteger exponent = BigInteger.ONE.shiftLeft(9689);
    assertEquals(Polynomial.X, Polynomial.X.modPow(exponent, Polynomial.of(9689, 84, 0)));
  }

  private Polynomial dense(int degree) {
    return Polynomial.fromCoefficients(BitVector.random(degree, random))
        .plus(Polynomial.of(degree));
  }

  private static Polynomial byShifts(Polynomial a, Polynomial b) {
    return b.coefficients().ones().mapToObj(a::shift).reduce(Polynomial.ZERO, Polynomial::plus);
  }
}
