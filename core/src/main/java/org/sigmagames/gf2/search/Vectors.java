package org.sigmagames.gf2.search;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.sigmagames.gf2.work.Words;

/** The small operations on packed vectors that the methods share. */
final class Vectors {
  private Vectors() {}

  /** Returns the weight of a sum. */
  static int distance(long[] a, long[] b) {
    int distance = 0;
    for (int w = 0; w < a.length; w++) {
      distance += Long.bitCount(a[w] ^ b[w]);
    }
    return distance;
  }

  /** Returns a sum as a new vector. */
  static long[] plus(long[] a, long[] b) {
    long[] sum = a.clone();
    Words.add(sum, b, 0, sum.length);
    return sum;
  }

  /** Returns a new vector: the start plus the rows at the ones of a mask. */
  static long[] plus(long[] start, long[][] rows, long mask) {
    long[] sum = start.clone();
    for (; mask != 0; mask &= mask - 1) {
      Words.add(sum, rows[Long.numberOfTrailingZeros(mask)], 0, sum.length);
    }
    return sum;
  }

  /** Applies the linear map that sends bit i to {@code images[i]}. */
  static long image(long[] images, long... vector) {
    long image = 0;
    for (int w = 0; w < vector.length; w++) {
      image ^= Words.sumOf(images, 64 * w, vector[w]);
    }
    return image;
  }

  /** Returns the images of a linear hash function on so many bits, the same on every run. */
  static long[] hashes(int bits) {
    return new SplittableRandom(bits).longs(bits).toArray();
  }

  /** Returns a key for a hash table that is equal for equal vectors. */
  static LongBuffer key(long[] vector) {
    return LongBuffer.wrap(vector);
  }

  /** Returns the numbers below a count in random order. */
  static int[] shuffled(int count, SplittableRandom random) {
    int[] order = new int[count];
    Arrays.setAll(order, i -> i);
    for (int i = 1; i < count; i++) {
      int j = random.nextInt(i + 1);
      order[i] = order[j];
      order[j] = i;
    }
    return order;
  }
}
