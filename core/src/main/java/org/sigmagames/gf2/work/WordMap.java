package org.sigmagames.gf2.work;

/** Applies a linear map from words to words to many words, by one table look-up per byte. */
public final class WordMap {
  /** So few words are mapped bit by bit, since the table costs more than they do. */
  private static final int FEW = 48;

  private long[] table = new long[0];

  /** Maps {@code words[from, to)} in place by the map that sends bit i to {@code images[i]}. */
  public void apply(long[] images, long[] words, int from, int to) {
    if (to - from <= FEW) {
      for (int i = from; i < to; i++) {
        words[i] = Words.sumOf(images, 0, words[i]);
      }
      return;
    }
    load(images);
    for (int i = from; i < to; i++) {
      words[i] = apply(words[i]);
    }
  }

  /** Makes this the map that sends bit i to {@code images[i]}. */
  public void load(long[] images) {
    if (table.length == 0) {
      table = new long[8 * 256];
    }
    long[] t = table;
    for (int part = 0; part < 8; part++) {
      long a = images[8 * part];
      long b = images[8 * part + 1];
      long c = images[8 * part + 2];
      long sum = 0;
      // Eight entries a round, in Gray code order of the five high bits: no entry is read back.
      for (int round = 1; round <= 32; round++) {
        int at = 256 * part + 8 * ((round - 1) ^ ((round - 1) >> 1));
        t[at] = sum;
        t[at + 1] = sum ^ a;
        t[at + 2] = sum ^ b;
        t[at + 3] = sum ^ a ^ b;
        t[at + 4] = sum ^ c;
        t[at + 5] = sum ^ c ^ a;
        t[at + 6] = sum ^ c ^ b;
        t[at + 7] = sum ^ c ^ a ^ b;
        sum ^= images[8 * part + 3 + Integer.numberOfTrailingZeros(round | 16)];
      }
    }
  }

  /** Applies the map that was loaded last. */
  public long apply(long x) {
    long[] t = table;
    int low = (int) x;
    int high = (int) (x >>> 32);
    return t[low & 255]
        ^ t[256 + (low >>> 8 & 255)]
        ^ t[512 + (low >>> 16 & 255)]
        ^ t[768 + (low >>> 24)]
        ^ t[1024 + (high & 255)]
        ^ t[1280 + (high >>> 8 & 255)]
        ^ t[1536 + (high >>> 16 & 255)]
        ^ t[1792 + (high >>> 24)];
  }
}
