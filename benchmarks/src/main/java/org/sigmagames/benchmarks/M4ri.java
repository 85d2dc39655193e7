package org.sigmagames.benchmarks;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.sigmagames.gf2.BitMatrix;

/**
 * The time of M4RI's fastest routine for a job.
 *
 * @param rank the rank that it found, or -1 if the job finds none
 */
record M4ri(double seconds, String routine, int rank) {
  /** Times rank, echelon, inverse or product (with the transpose) on this very matrix. */
  static M4ri time(String job, BitMatrix matrix) throws IOException {
    Path file = Files.createTempFile("matrix", ".bin");
    try {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
        write(out, new long[] {matrix.rows(), matrix.columns()});
        for (int i = 0; i < matrix.rows(); i++) {
          write(out, matrix.row(i).toWords());
        }
      }
      List<String> words =
          new Peer("cc", "m4ri.c", "libm4ri-dev", "-lm4ri", "-lm").run(job, file.toString());
      return new M4ri(
          Double.parseDouble(words.get(0)), words.get(1), Integer.parseInt(words.get(2)));
    } finally {
      Files.delete(file);
    }
  }

  /** Stops the comparison if our rank differs. */
  void requireRank(int ours) {
    if (rank != ours) {
      throw new IllegalStateException("M4RI found rank " + rank + ", but we found " + ours);
    }
  }

  private static void write(OutputStream out, long[] words) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(8 * words.length).order(ByteOrder.nativeOrder());
    bytes.asLongBuffer().put(words);
    out.write(bytes.array());
  }
}
