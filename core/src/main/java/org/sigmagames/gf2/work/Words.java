package org.sigmagames.gf2.work;

import java.util.random.RandomGenerator;

/** Bits packed into {@code long[]}. Bits past the stated length are always zero. */
public final class Words {
  private Words() {}

  /** Returns the number of words that hold so many bits. */
  public static int count(int bits) {
    return (bits + 63) >>> 6;
  }

  /** Returns a word whose lowest {@code bits} bits are set, for 0 to 64 bits. */
  public static long lowBits(int bits) {
    return bits == 0 ? 0 : -1L >>> -bits;
  }

  /** Returns a bit. */
  public static boolean get(long[] words, int bit) {
    return (words[bit >>> 6] >>> bit & 1) != 0;
  }

  /** Sets a bit to one. */
  public static void set(long[] words, int bit) {
    words[bit >>> 6] |= 1L << bit;
  }

  /** Inverts a bit. */
  public static void flip(long[] words, int bit) {
    words[bit >>> 6] ^= 1L << bit;
  }

  /** Clears the bits of the last word that lie past {@code bits}. */
  public static long[] trim(long[] words, int bits) {
    if (bits % 64 != 0) {
      words[words.length - 1] &= lowBits(bits % 64);
    }
    return words;
  }

  /** Overwrites the words of so many bits with random ones, and returns them. */
  public static long[] randomize(long[] words, int bits, RandomGenerator random) {
    for (int w = 0; w < words.length; w++) {
      words[w] = random.nextLong();
    }
    return trim(words, bits);
  }

  /** Returns the first one at or after {@code from}, or -1. */
  public static int next(long[] words, int from) {
    long mask = -1L << from;
    for (int w = from >>> 6; w < words.length; w++, mask = -1) {
      if ((words[w] & mask) != 0) {
        return 64 * w + Long.numberOfTrailingZeros(words[w] & mask);
      }
    }
    return -1;
  }

  /** Returns the indices of the ones, ascending. */
  public static int[] ones(long... words) {
    int[] ones = new int[weight(words)];
    for (int w = 0, count = 0; w < words.length; w++) {
      for (long rest = words[w]; rest != 0; rest &= rest - 1) {
        ones[count++] = 64 * w + Long.numberOfTrailingZeros(rest);
      }
    }
    return ones;
  }

  /** Returns, ascending, where the first {@code length} bits are zero. */
  public static int[] zeros(long[] words, int length) {
    return ones(complement(words, length));
  }

  /** Returns a copy of {@code length} bits with each one inverted. */
  public static long[] complement(long[] words, int length) {
    long[] complement = new long[count(length)];
    for (int w = 0; w < complement.length; w++) {
      complement[w] = ~words[w];
    }
    return trim(complement, length);
  }

  /** Returns the number of ones. */
  public static int weight(long[] words) {
    int weight = 0;
    for (long word : words) {
      weight += Long.bitCount(word);
    }
    return weight;
  }

  /** Returns the sum of {@code images[first + i]} over the bits i of a word. */
  public static long sumOf(long[] images, int first, long word) {
    long sum = 0;
    for (long rest = word; rest != 0; rest &= rest - 1) {
      sum ^= images[first + Long.numberOfTrailingZeros(rest)];
    }
    return sum;
  }

  /** Returns the inner product, 0 or 1, over the words {@code [from, to)}. */
  public static long dot(long[] a, long[] b, int from, int to) {
    long sum = 0;
    for (int w = from; w < to; w++) {
      sum ^= a[w] & b[w];
    }
    return Long.bitCount(sum) & 1;
  }

  /** Adds the words {@code [from, to)} of {@code source} to the same words of {@code target}. */
  public static void add(long[] target, long[] source, int from, int to) {
    for (int w = from; w < to; w++) {
      target[w] ^= source[w];
    }
  }

  /** Adds {@code length} bits of {@code source} to {@code target}, at any two bit offsets. */
  public static void addBits(long[] target, int at, long[] source, int from, int length) {
    if (length <= 0) {
      return;
    }
    int head = Math.min(length, -at & 63);
    if (head > 0) {
      target[at >>> 6] ^= bitsAt(source, from, head) << at;
    }
    int to = (at + head) >>> 6;
    int word = (from + head) >>> 6;
    int shift = (from + head) & 63;
    int whole = (length - head) >>> 6;
    if (shift == 0) {
      for (int w = 0; w < whole; w++) {
        target[to + w] ^= source[word + w];
      }
    } else {
      for (int w = 0; w < whole; w++) {
        target[to + w] ^= source[word + w] >>> shift | source[word + w + 1] << -shift;
      }
    }
    int tail = (length - head) & 63;
    if (tail > 0) {
      target[to + whole] ^= bitsAt(source, from + length - tail, tail);
    }
  }

  /** Adds a word at any bit offset. Its ones must lie within the target. */
  public static void addWord(long[] target, int at, long word) {
    target[at >>> 6] ^= word << at;
    long over = word >>> 1 >>> ~at;
    if (over != 0) {
      target[(at >>> 6) + 1] ^= over;
    }
  }

  /** Returns up to 64 bits from any bit offset. */
  public static long bitsAt(long[] words, int from, int length) {
    long bits = words[from >>> 6] >>> from;
    if ((from & 63) + length > 64) {
      bits |= words[(from >>> 6) + 1] << -from;
    }
    return bits & lowBits(length);
  }
}
