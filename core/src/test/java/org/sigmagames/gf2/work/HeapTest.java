package org.sigmagames.gf2.work;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.Reference;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.sigmagames.gf2.limits.TooLargeException;

class HeapTest {
  private static final long MAX = Runtime.getRuntime().maxMemory();

  @Test
  void aRefusalGivesTheNeedTheRoomAndAFlagThatGrantsIt() {
    Matcher refusal =
        refusal(
            "this needs 1,048,577 MiB, but the heap has room for only (.*) MiB; .* -Xmx(.*)g",
            () -> Heap.require((1L << 40) + 1, () -> "this"));
    assertTrue(number(refusal, 1) < MAX >> 20);
    assertTrue(number(refusal, 2) > 1024 + 256 && number(refusal, 2) < 2048);
  }

  @Test
  void aFullHeapIsRefusedWithAFlagForTwiceAsMuch() {
    Supplier<long[]> job = () -> new long[Integer.MAX_VALUE];
    Matcher refusal = refusal(".* heap's (.*) MiB; .* -Xmx(.*)g or more", () -> Heap.guard(job));
    assertEquals(MAX >> 20, number(refusal, 1));
    assertEquals(2.0 * MAX / (1 << 30) + 0.5, (double) number(refusal, 2), 0.5);
  }

  @Test
  void liveDataTakesRoomAndGarbageDoesNot() {
    Executable most = () -> Heap.require(MAX / 16 * 13, () -> "most of the heap");
    assertRefusedBesideAnEighth(most);
    assertDoesNotThrow(most);
  }

  private static void assertRefusedBesideAnEighth(Executable call) {
    long[] eighth = new long[(int) (MAX / 8 / Long.BYTES)];
    try {
      assertThrows(TooLargeException.class, call);
    } finally {
      Reference.reachabilityFence(eighth);
    }
  }

  private static Matcher refusal(String pattern, Executable call) {
    String message = assertThrows(TooLargeException.class, call).getMessage();
    Matcher matcher = Pattern.compile(pattern).matcher(message);
    assertTrue(matcher.matches(), message);
    return matcher;
  }

  private static long number(Matcher matcher, int group) {
    return Long.parseLong(matcher.group(group).replace(",", ""));
  }
}
