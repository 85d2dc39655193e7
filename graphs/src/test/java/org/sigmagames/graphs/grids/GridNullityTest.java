package org.sigmagames.graphs.grids;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.sigmagames.gf2.Polynomial.ONE;
import static org.sigmagames.gf2.Polynomial.X;
import static org.sigmagames.gf2.Polynomial.ZERO;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.sigmagames.gf2.Polynomial;
import org.sigmagames.gf2.limits.TooLargeException;
import org.sigmagames.graphs.Rule;
import org.sigmagames.graphs.TestGraphs;

class GridNullityTest {
  private static final Polynomial X_PLUS_1 = X.plus(ONE);

  @Test
  void fibonacciPolynomialsFollowTheirRecurrence() {
    Polynomial modulus = Polynomial.of(70, 9, 2);
    for (Polynomial argument : List.of(X, X_PLUS_1, Polynomial.of(3, 1), ONE, ZERO)) {
      Polynomial before = ONE;
      Polynomial current = ZERO;
      for (int k = 0; k < 200; k++) {
        assertEquals(current, Fibonacci.polynomial(k, argument));
        assertEquals(current.mod(modulus), Fibonacci.polynomial(k, argument, modulus));
        Polynomial next = current.times(argument).plus(before);
        before = current;
        current = next;
      }
    }
    assertThrows(IllegalArgumentException.class, () -> Fibonacci.polynomial(-1));
    assertThrows(TooLargeException.class, () -> Fibonacci.polynomial(1L << 40));
  }

  @Test
  void squaresHaveThePublishedNullities() {
    for (List<String> row : TestGraphs.table("grid-nullity.tsv")) {
      assertEquals(Long.parseLong(row.get(1)), d(Long.parseLong(row.get(0))), row.get(0));
    }
    assertEquals(0, d(100_000));
    assertEquals(0, d(1_000_000));
    assertEquals(523_684, d(1_048_574));
  }

  @Test
  void sutnersGcdGivesTheNullity() {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      // Sides that share a rich factor have common roots.
      int shared = new int[] {1, 15, 17, 31, 33, 63, 65, 171}[trial % 8];
      int m = shared * random.nextInt(2, 9000 / shared) - 1;
      int n = shared * random.nextInt(2, 9000 / shared) - 1;
      assertEquals(sutner(m, n), Grid.of(m, n).nullity(), m + "x" + n);
    }
  }

  @Test
  void rulingRootsOutLosesNone() {
    for (long n = 1; n < 12_000; n += 2) {
      assertEquals(CommonRoots.byGcd(n, n), CommonRoots.count(n, n), "side " + n);
    }
    // Divisors of 2^s ± 1 have small suborders, and so the most common roots.
    long[] rich =
        IntStream.range(256, 4200)
            .mapToLong(k -> 2L * k + 1)
            .filter(n -> Suborders.classes(n).keySet().stream().allMatch(s -> s <= 15))
            .toArray();
    for (long m : rich) {
      for (long n : rich) {
        assertEquals(CommonRoots.byGcd(m, n), CommonRoots.count(m, n), m + " and " + n);
      }
    }
  }

  @Test
  void subordersFollowTheirDefinition() {
    // Modulo the squares of 1093 and 3511, the order of 2 is the same as modulo those primes.
    long[] awkward = {
      1093 * 1093 * 15, 3511 * 3511, 1093 * 1093 * 1093, 531_441, 765_765, 1_048_575
    };
    for (long n :
        LongStream.concat(LongStream.iterate(1, k -> k < 2000, k -> k + 2), LongStream.of(awkward))
            .toArray()) {
      Map<Long, Long> expected = new HashMap<>();
      for (long d = 1; d * d <= n; d++) {
        if (n % d == 0) {
          LongStream.of(d, n / d)
              .filter(e -> e > 1)
              .forEach(e -> expected.merge(suborder(e), e, Integers::lcm));
        }
      }
      assertEquals(expected, Suborders.classes(n), "divisors of " + n);
    }
  }

  @Test
  void doublingRule() {
    for (long n = 1; n < 2000; n++) {
      assertEquals(2 * d(n) + ((n + 1) % 3 == 0 ? 2 : 0), d(2 * n + 1));
    }
    assertEquals(4L << 60, d((5L << 60) - 1));
    assertEquals(0, d(Long.MAX_VALUE));
  }

  @Test
  void sigmaNullityIsAGcdOfTheSides() {
    for (long m : new long[] {1, 5, 63, 199, 999_999_999_999L, Long.MAX_VALUE}) {
      for (long n : new long[] {1, 8, 127, 999_999_999_999_999_999L, Long.MAX_VALUE}) {
        BigInteger gcd = successor(m).gcd(successor(n));
        assertEquals(gcd.longValue() - 1, Grid.of(m, n).under(Rule.SIGMA).nullity());
      }
    }
  }

  @Test
  void torusFollowsTheSquareOneSmaller() {
    for (long n = 3; n < 2000; n++) {
      assertEquals(2 * d(n - 1) + (n % 3 == 0 ? 4 : 0), Grid.torus(n, n).nullity());
    }
  }

  @Test
  void thinBoardsMayBeAstronomicallyLong() {
    long exa = 1_000_000_000_000_000_000L;
    for (int m : new int[] {5, 199, 1022, 4094}) {
      Polynomial modulus = Fibonacci.polynomial(m + 1);
      for (long n : new long[] {exa, exa - 1, exa - 2, (1L << 60) - 2, Long.MAX_VALUE - 1}) {
        int expected = Fibonacci.polynomial(n + 1, X_PLUS_1, modulus).gcd(modulus).degree();
        assertEquals(expected, Grid.of(m, n).nullity());
        assertEquals(expected, Grid.of(n, m).nullity());
      }
    }
  }

  @Test
  void longsAreFactored() {
    assertEquals(
        Set.of(101L, 9901L, 999_999_000_001L), Integers.primeFactors(1_000_000_000_000_000_001L));
    assertEquals(Set.of(2_147_483_647L), Integers.primeFactors(2_147_483_647L * 2_147_483_647L));
    // It passes the Miller–Rabin test for every prime base up to 31.
    assertEquals(
        Set.of(149_491L, 747_451L, 34_233_211L), Integers.primeFactors(3_825_123_056_546_413_051L));
  }

  @Test
  void hypercubesAndCubesHaveThePublishedNullities() {
    for (int n = 0; n <= 9; n++) {
      assertEquals(n % 2 == 1 ? 1 << (n - 1) : 0, Lattices.hypercube(Rule.SIGMA_PLUS, n).nullity());
    }
    assertEquals(
        List.of(0, 4, 0, 0, 19, 24, 0, 40, 24, 0, 91, 0, 96, 124, 0, 96),
        IntStream.rangeClosed(1, 16)
            .mapToObj(n -> Lattices.grid(Rule.SIGMA_PLUS, n, n, n).nullity())
            .toList());
  }

  @Test
  void whatCannotBeAnsweredIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> Grid.of(0, 5));
    assertThrows(IllegalArgumentException.class, () -> Grid.torus(5, -1));
    assertThrows(TooLargeException.class, () -> d((1L << 40) - 2));
    Grid widest = Grid.torus(Long.MAX_VALUE, Long.MAX_VALUE).under(Rule.SIGMA);
    assertThrows(TooLargeException.class, widest::nullity);
    assertThrows(TooLargeException.class, () -> Lattices.hypercube(Rule.SIGMA, 31));
  }

  @Test
  void aProductOfTwoPrimesJustPastTrialDivisionIsSplit() {
    // For some of these the rho method meets both cycles at once, and has to start again.
    for (BigInteger p = BigInteger.valueOf(4099); p.intValue() < 5000; p = p.nextProbablePrime()) {
      for (long q : new long[] {4093, 5003, 5009, 5011}) {
        assertEquals(Set.of(p.longValue(), q), Integers.primeFactors(p.longValue() * q));
      }
    }
  }

  private static long d(long side) {
    return Grid.of(side, side).nullity();
  }

  private static long suborder(long d) {
    long s = 1;
    for (long power = 2; power != 1 && power != d - 1; power = 2 * power % d) {
      s++;
    }
    return s;
  }

  private static int sutner(int m, int n) {
    return Fibonacci.polynomial(m + 1).gcd(Fibonacci.polynomial(n + 1, X_PLUS_1)).degree();
  }

  private static BigInteger successor(long n) {
    return BigInteger.valueOf(n).add(BigInteger.ONE);
  }
}
