package org.sigmagames.gf2.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.sigmagames.gf2.dense.Transpose;
import org.sigmagames.gf2.work.Heap;
import org.sigmagames.gf2.work.Words;

/**
 * Dynamic programming over a sparse basis, exponential only in how widely its vectors overlap. That
 * suits real networks, whose quiet patterns are many but small. It draws plans until running the
 * best is cheaper than drawing more.
 */
final class VariableElimination implements Method {
  private final Block block;
  private final Budget budget;
  private final SplittableRandom random = new SplittableRandom(1);
  private final double drawPrice;
  private long[][] basis = {};
  private List<Factor> plan = List.of();
  private double planPrice = NEVER;
  private int draws;

  VariableElimination(Block block, Budget budget) {
    this.block = block;
    this.budget = budget;
    double dimension = block.space.dimension();
    double length = block.space.length();
    double ones = Arrays.stream(block.space.rows).mapToLong(Words::weight).sum();
    double perPair = 4 + Math.min(ones / dimension, length / 64);
    drawPrice = 8 * dimension * dimension * perPair + 2000 * length + 100 * ones;
  }

  @Override
  public double price() {
    return isReady() ? DECISIVE * planPrice : drawPrice * (1 + draws) / 4;
  }

  @Override
  public void step() {
    if (isReady()) {
      run();
    } else {
      draw();
    }
  }

  private boolean isReady() {
    return planPrice <= 8 * draws * drawPrice;
  }

  private void draw() {
    draws++;
    Tableau space = block.space;
    long[][] vectors = space.basis();
    SparseBasis.lighten(vectors, random, budget);
    long[] offset = space.member();
    long[][] columns = Transpose.of(vectors, space.length());
    Heap.require(400L * columns.length, () -> "the factors of " + columns.length + " bits");
    List<Factor> coordinates = new ArrayList<>();
    for (int c = 0; c < columns.length; c++) {
      coordinates.add(new Factor(columns[c], Words.get(offset, c)));
    }
    List<Factor> steps = EliminationOrder.of(coordinates, vectors.length, random, budget);
    double price = steps.stream().mapToDouble(Factor::work).sum();
    if (!steps.isEmpty() && price < planPrice) {
      basis = vectors;
      plan = steps;
      planPrice = price;
    }
  }

  private void run() {
    plan.forEach(factor -> factor.fill(budget));
    long[] values = new long[Words.count(basis.length)];
    int end = plan.size();
    if (block.nonZero) {
      // Of the variables that are one, some variable is removed last.
      Factor last = Collections.min(plan, Comparator.comparingInt(Factor::weightAlone));
      Words.set(values, last.variable());
      end = plan.indexOf(last);
    }
    for (int i = end - 1; i >= 0; i--) {
      plan.get(i).choose(values);
    }
    long[] member = block.space.member();
    for (int v : Words.ones(values)) {
      Words.add(member, basis[v], 0, member.length);
    }
    block.offer(Words.weight(member), 0, () -> member);
    block.raise(block.weight());
  }
}
