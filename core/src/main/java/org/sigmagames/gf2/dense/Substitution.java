package org.sigmagames.gf2.dense;

import java.util.ArrayList;
import java.util.List;
import org.sigmagames.gf2.work.WordMap;

/** Undoes the two factors of an {@link Elimination} on many right-hand sides at once. */
final class Substitution {
  private final Elimination lu;
  private final long[][] sides;
  private final Tiles tiles;

  /** Works in place on {@code sides}: rows of {@code width} words, in the order of elimination. */
  Substitution(Elimination lu, long[][] sides, int width) {
    this.lu = lu;
    this.sides = sides;
    tiles = new Tiles(sides, width);
  }

  /** Repeats the elimination's row additions. Rows past the rank are left with the residue. */
  void forward() {
    for (int from = 0; from < lu.width(); from += Tiles.RUN) {
      tiles.add(lu.lowerSteps(from, Math.min(from + Tiles.RUN, lu.width()), sides), 0, false);
    }
  }

  /** Leaves in row i the values of the unknown of the i-th pivot column. */
  void backward() {
    WordMap multipliers = new WordMap();
    for (int to = lu.width(); to > 0; to -= Tiles.RUN) {
      int from = Math.max(0, to - Tiles.RUN);
      if (lu.firstRow(from) == lu.firstRow(to)) {
        continue;
      }
      long[][] columns = Rows.wordColumns(lu.rows, 0, lu.firstRow(to), from, to);
      List<Step> steps = new ArrayList<>();
      for (int w = to - 1; w >= from; w--) {
        long[] selectors = columns[w - from];
        int first = lu.firstRow(w);
        multipliers.apply(lu.recipes[w], selectors, 0, first);
        // A pivot row is replaced by its recipe: it is added to itself too.
        int count = 0;
        for (long rest = lu.pivots[w]; rest != 0; rest &= rest - 1, count++) {
          selectors[first + count] =
              lu.recipes[w][Long.numberOfTrailingZeros(rest)] ^ (1L << count);
        }
        steps.add(new Step(sides, first, count, selectors, 0, 0, first + count));
      }
      tiles.add(steps, 0, true);
    }
  }

  /** Returns the given words, ascending, of each non-zero row of the reduced echelon form. */
  static long[][] reducedWords(Elimination lu, int[] words) {
    long[][] reduced = Rows.zero(lu.rank(), (int) Math.min(64L * words.length, Integer.MAX_VALUE));
    for (int w = 0, skipped = 0; w < lu.width(); w++) {
      // The words left of a row's panel belong to the lower factor.
      while (skipped < words.length && words[skipped] < w) {
        skipped++;
      }
      for (int i = lu.firstRow(w); i < lu.firstRow(w + 1); i++) {
        for (int k = skipped; k < words.length; k++) {
          reduced[i][k] = lu.rows[i][words[k]];
        }
      }
    }
    if (words.length > 0) {
      new Substitution(lu, reduced, words.length).backward();
    }
    return reduced;
  }
}
