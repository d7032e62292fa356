package dogwatch.sim.talk;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import java.util.ArrayList;
import java.util.List;

/** Carries a match's talk at a person's pace. Each seat says one line at a time, and the others hear it when it ends. */
public final class Conversation {
    /** The pace of ordinary conversation, which is 150 words a minute. */
    public static final double WORDS_A_SECOND = 2.5;

    public static final int MOST_WORDS = 14;

    private static final int MOST_UNSPOKEN = 3;
    private static final int LINES_KEPT = 24;

    private record Unspoken(int seat, Phrase phrase, int endsAt) {}

    private final List<Unspoken> unspoken = new ArrayList<>();
    private List<Talk.Line> lines = List.of();
    private int spoken;
    private int tick;

    /** Begins or queues a line that takes as long to say as that many words. */
    public Verdict say(Seat seat, Phrase phrase, int words) {
        Numbers.require("words", words, 1, MOST_WORDS);
        List<Unspoken> own = unspokenBy(seat);
        if (own.size() >= MOST_UNSPOKEN) {
            return Verdict.refuse("talk.too_fast");
        }
        int start = own.isEmpty() ? tick : own.get(own.size() - 1).endsAt();
        unspoken.add(new Unspoken(seat.index(), phrase, start + Ticks.of(words / WORDS_A_SECOND)));
        return Verdict.accept();
    }

    public void tick() {
        tick++;
        for (Unspoken line : unspoken) {
            if (line.endsAt() <= tick) {
                spoken++;
                List<Talk.Line> kept = lines.subList(lines.size() < LINES_KEPT ? 0 : 1, lines.size());
                lines = Lists.plus(kept, new Talk.Line(spoken, line.seat(), line.phrase()));
            }
        }
        unspoken.removeIf(line -> line.endsAt() <= tick);
    }

    public Talk heardBy(Seat seat) {
        return new Talk(lines, unspokenBy(seat).size());
    }

    private List<Unspoken> unspokenBy(Seat seat) {
        return Lists.without(unspoken, line -> line.seat() != seat.index());
    }

    public void digest(Digest out) {
        out.add(spoken);
        for (Unspoken line : unspoken) {
            out.add(line.seat()).add(line.endsAt()).add(line.phrase().topic());
            line.phrase().numbers().forEach(number -> out.add(number.longValue()));
        }
    }
}
