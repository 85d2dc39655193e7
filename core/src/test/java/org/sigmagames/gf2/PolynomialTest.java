package org.sigmagames.gf2;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.sigmagames.gf2.Polynomial.ONE;
import static org.sigmagames.gf2.Polynomial.X;
import static org.sigmagames.gf2.Polynomial.ZERO;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.sigmagames.gf2.limits.TooLargeException;

class PolynomialTest {
  /** Degrees beside word borders and on both sides of each threshold of multiplication. */
  private static final int[] DEGREES = {
    -1, 0, 1, 31, 32, 62, 63, 64, 127, 128, 191, 511, 512, 640, 1535, 1536, 2047, 3100, 5000, 33_000
  };

  @Test
  void valuesReadAsWritten() {
    Polynomial p = Polynomial.of(0, 3, 1, 3);
    assertEquals("x^3 + x + 1", p.toString());
    assertEquals("0", ZERO.toString());
    assertEquals(-1, ZERO.degree());
    assertEquals(BitVector.parse("1101"), p.coefficients());
    assertEquals(p, Polynomial.fromCoefficients(BitVector.of(200, 0, 1, 3)));
    assertTrue(p.coefficient(3));
    assertFalse(p.coefficient(1000));
    assertEquals(Polynomial.of(2, 0), p.shift(-1));
    assertEquals(Polynomial.of(67, 65, 64), p.shift(64));
    assertEquals(ZERO, p.shift(Integer.MIN_VALUE));
    assertEquals(ZERO, ZERO.shift(Integer.MAX_VALUE));
  }

  @Test
  void productsAndDivisionsAgreeWithShiftAndAdd() {
    Random random = new Random(1);
    for (int m : DEGREES) {
      for (int n : DEGREES) {
        Polynomial a = random(m, random);
        Polynomial b = random(n, random);
        if (n <= m) {
          assertEquals(slowProduct(a, b), a.times(b), m + " times " + n);
        }
        if (n >= 0) {
          Polynomial rest = random(n - 1, random);
          assertEquals(new Polynomial.Division(a, rest), a.times(b).plus(rest).divide(b));
        }
      }
    }
  }

  @Test
  void longProductsAgreeWithSumsOfShortOnes() {
    Random random = new Random(2);
    int[][] shapes = {
      {25_599, 25_599}, {26_000, 100_000}, {50_000, 260_000}, {130_001, 131_071}, {600_000, 500_000}
    };
    for (int[] shape : shapes) {
      Polynomial a = random(shape[0], random);
      Polynomial b = random(shape[1], random);
      Polynomial sum = ZERO;
      for (int at = 0; at <= shape[0]; at += 20_000) {
        Polynomial piece = a.shift(-at).plus(a.shift(-at - 20_000).shift(20_000));
        sum = sum.plus(piece.times(b).shift(at));
      }
      assertEquals(sum.coefficients(), a.times(b).coefficients());
      assertEquals(a.square(), a.times(a));
    }
  }

  @Property(seed = "3", tries = 300)
  void gcdIsProvedByBezout(@ForAll long seed) {
    Random random = new Random(seed);
    Polynomial common = anyShape(random);
    checkGcd(anyShape(random).times(common), anyShape(random).times(common));
  }

  @Test
  void longGcdsAreTheSameOnAnyNumberOfThreads() {
    Random random = new Random(4);
    Polynomial common = random(9000, random);
    Polynomial a = random(200_000, random).times(common);
    Polynomial b = random(199_000, random).times(common);
    checkGcd(a, b);
    ForkJoinPool pool = new ForkJoinPool(3);
    assertEquals(a.extendedGcd(b), pool.submit(() -> a.extendedGcd(b)).join());
    pool.shutdown();
    assertEquals(Polynomial.of(1001, 0), Polynomial.of(77_077, 0).gcd(Polynomial.of(50_050, 0)));
  }

  @Test
  void fermatHoldsInTheFieldOfAnIrreducibleTrinomial() {
    Polynomial modulus = Polynomial.of(521, 32, 0);
    Polynomial a = random(700, new Random(5));
    assertEquals(a.mod(modulus), a.modPow(BigInteger.ONE.shiftLeft(521), modulus));
    assertEquals(a.times(a).times(a).mod(modulus), a.modPow(3, modulus));
    assertEquals(ONE, a.modPow(-7, modulus).times(a.modPow(7, modulus)).mod(modulus));
    assertEquals(ONE, ZERO.modPow(0, modulus));
    assertEquals(ZERO, a.modPow(0, ONE));
  }

  @Test
  void impossibleRequestsAreRefused() {
    assertThrows(ArithmeticException.class, () -> X.mod(ZERO));
    assertThrows(ArithmeticException.class, () -> X.modPow(-1, X.square()));
    assertThrows(IllegalArgumentException.class, () -> Polynomial.of(-1));
    assertThrows(TooLargeException.class, () -> X.shift(Integer.MAX_VALUE));
    assertThrows(TooLargeException.class, () -> Polynomial.of(Integer.MAX_VALUE));
  }

  @Test
  void interruptionStopsAGcd() {
    Polynomial a = random(100_000, new Random(6));
    Polynomial b = random(100_000, new Random(7));
    Thread.currentThread().interrupt();
    try {
      assertThrows(CancellationException.class, () -> a.gcd(b));
    } finally {
      assertTrue(Thread.interrupted());
    }
  }

  @Test
  void aResultPastTheHighestDegreeIsRefusedAtOnce() {
    Polynomial half = Polynomial.of(Polynomial.MAX_DEGREE / 2 + 1);
    for (Executable call :
        List.<Executable>of(half::square, () -> half.times(half), () -> X.modPow(2, half))) {
      String message = assertThrows(TooLargeException.class, call).getMessage();
      assertTrue(message.contains("degree 1073741826 is past the limit"), message);
    }
    BitVector past = BitVector.of(Polynomial.MAX_DEGREE + 2, Polynomial.MAX_DEGREE + 1);
    assertThrows(TooLargeException.class, () -> Polynomial.fromCoefficients(past));
  }

  @Test
  void aGcdPastTheHeapIsRefusedAtOnce() {
    Polynomial highest = Polynomial.of(Polynomial.MAX_DEGREE);
    for (Executable call :
        List.<Executable>of(() -> highest.gcd(highest), () -> highest.extendedGcd(highest))) {
      String message = assertThrows(TooLargeException.class, call).getMessage();
      assertTrue(message.contains("polynomial of degree 1073741824 needs"), message);
    }
  }

  private static void checkGcd(Polynomial a, Polynomial b) {
    Polynomial.Bezout bezout = a.extendedGcd(b);
    assertEquals(bezout.gcd(), bezout.s().times(a).plus(bezout.t().times(b)));
    assertEquals(bezout.gcd(), a.gcd(b));
    if (!a.isZero() && !b.isZero()) {
      assertEquals(ZERO, a.mod(bezout.gcd()));
      assertEquals(ZERO, b.mod(bezout.gcd()));
      assertTrue(bezout.s().degree() < b.degree() - bezout.gcd().degree());
    }
  }

  /** Sparse polynomials give the long quotients that random ones never do. */
  private static Polynomial anyShape(Random random) {
    int degree = random.nextInt(1 << random.nextInt(13)) - random.nextInt(2);
    return degree > 0 && random.nextBoolean()
        ? Polynomial.of(random.ints(3, 0, degree).toArray())
        : random(degree, random);
  }

  private static Polynomial random(int degree, Random random) {
    return degree < 0
        ? ZERO
        : Polynomial.fromCoefficients(BitVector.random(degree, random)).plus(Polynomial.of(degree));
  }

  private static Polynomial slowProduct(Polynomial a, Polynomial b) {
    BigInteger factor = BigInteger.ZERO;
    for (int i : a.coefficients().ones().toArray()) {
      factor = factor.setBit(i);
    }
    BigInteger sum = BigInteger.ZERO;
    for (int i : b.coefficients().ones().toArray()) {
      sum = sum.xor(factor.shiftLeft(i));
    }
    return Polynomial.of(IntStream.range(0, sum.bitLength()).filter(sum::testBit).toArray());
  }
}
