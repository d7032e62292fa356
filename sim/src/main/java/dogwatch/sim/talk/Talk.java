package dogwatch.sim.talk;

import java.util.List;

/**
 * What one seat has heard.
 *
 * @param lines the latest lines that were spoken to the end, this seat's own among them, oldest first
 * @param unspoken how many lines this seat has begun or queued and not yet finished
 */
public record Talk(List<Line> lines, int unspoken) {
    /** A spoken line. Lines are numbered from 1 through the match. */
    public record Line(int number, int seat, Phrase phrase) {}

    public Talk {
        lines = List.copyOf(lines);
    }

    /** Returns the lines that came after the one with that number. */
    public List<Line> after(int number) {
        return lines.stream().filter(line -> line.number() > number).toList();
    }

    public boolean speaking() {
        return unspoken > 0;
    }
}
