package org.sigmagames.gf2;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kernels of thousands of vectors, which are found many to a pass where they are small. */
class KernelBasisTest {
  private static final int ORDER = 6000;

  /** Short vectors, vectors that meet at a few hubs, and long ones among short ones. */
  @ParameterizedTest
  @ValueSource(strings = {"tree", "hubs", "cycles", "wide"})
  void eachVectorIsTheOneOfItsFreeColumnInAnyOrderOfReading(String shape) {
    SparseBitMatrix a = matrix(shape);
    Factorization f = a.factor();
    BitSet free = BitVector.allOnes(a.columns()).toBitSet();
    Arrays.stream(f.pivotColumns()).forEach(free::clear);
    int[] own = free.stream().toArray();
    assertTrue(own.length > 500, shape);

    List<BitVector> inOrder = List.copyOf(f.kernel());
    for (int i = 0; i < own.length; i++) {
      assertTrue(a.times(inOrder.get(i)).isZero());
      BitSet onFree = inOrder.get(i).toBitSet();
      onFree.and(free);
      assertEquals(List.of(own[i]), onFree.stream().boxed().toList());
    }
    List<BitVector> fresh = a.factor().kernel();
    for (int i = own.length - 1; i >= 0; i -= 37) {
      assertEquals(inOrder.get(i), fresh.get(i));
      assertEquals(inOrder.get(i), f.kernel().get(i));
    }
  }

  private static SparseBitMatrix matrix(String shape) {
    Random random = new Random(1);
    if (shape.equals("wide")) {
      SparseBitMatrix.Builder wide = SparseBitMatrix.builder(ORDER / 2, ORDER);
      IntStream.range(0, 3 * ORDER).forEach(k -> wide.set(random.nextInt(ORDER / 2), k / 3));
      return wide.build();
    }
    SparseBitMatrix.Builder graph = SparseBitMatrix.symmetricBuilder(ORDER);
    for (int v = 1; v < ORDER; v++) {
      if (shape.equals("cycles") && v < 2400) {
        graph.set(v, v - 1).set(0, 2399);
      } else if (v > 2400 || !shape.equals("cycles")) {
        int first = shape.equals("cycles") ? 2400 : 0;
        graph.set(v, random.nextInt(first, shape.equals("hubs") ? Math.min(v, 90) : v));
      }
    }
    return graph.build();
  }
}
