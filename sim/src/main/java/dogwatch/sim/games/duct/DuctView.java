package dogwatch.sim.games.duct;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.talk.CrewView;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.SeatDisplay;
import dogwatch.sim.talk.Talk;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one seat knows. It has either the crawler's side or the guide's, and never both. */
public record DuctView(
        int seat,
        Talk talk,
        Tally tally,
        @Nullable CrawlerSide crawler,
        @Nullable GuideSide guide) implements CrewView {
    /**
     * How the match stands.
     *
     * @param beacons how many are left
     * @param mendLeft the percentage that is left of the fault being mended, or 0
     * @param hurtBy what last hurt the crawler, until they move again
     */
    public record Tally(
            int mended,
            int faults,
            int hurts,
            int mostHurts,
            int beacons,
            int mendLeft,
            @Nullable Fitting hurtBy) {
        public boolean mending() {
            return mendLeft > 0;
        }
    }

    /** A square that the crawler has been on. Cells count from the start, so they do not say where it is on the map. */
    public record Visited(Cell cell, Duct duct) {}

    /** A shutter next to the crawler. */
    public record Shutter(Direction way, int letter, boolean open) {}

    /** What the crawler senses of the next squares. A hum or a hot draught does not say which way its source lies. */
    public record Senses(boolean hum, boolean heat, List<Shutter> shutters) {
        public Senses {
            shutters = List.copyOf(shutters);
        }

        boolean shut(Direction way) {
            return shutters.stream().anyMatch(shutter -> shutter.way() == way && !shutter.open());
        }
    }

    /**
     * The crawler's side.
     *
     * @param corner the cell at the top left of the crawler's grid
     * @param shown whether the guide's map shows the crawler now
     * @param steps what is left of the directions that the guide picked from the list
     * @param questions what the guide has asked from the list, until it is answered
     */
    public record CrawlerSide(
            Visited here,
            List<Visited> trail,
            Cell corner,
            Senses senses,
            boolean shown,
            List<Direction> steps,
            List<Phrase> questions) {
        public CrawlerSide {
            trail = List.copyOf(trail);
            steps = List.copyOf(steps);
            questions = List.copyOf(questions);
        }

        Optional<Duct> remembered(Cell cell) {
            return trail.stream()
                    .filter(visited -> visited.cell().equals(cell))
                    .map(Visited::duct)
                    .findFirst();
        }
    }

    /** A vent, with the whole seconds until it starts or stops. */
    public record Vent(int square, boolean blowing, int seconds) {}

    /**
     * The guide's side.
     *
     * @param chosen the letter of the shutter that is open or opening, if any
     * @param crawlerAt the crawler's square, while a sensor, a fault or a beacon shows it
     * @param marker the square on which the guide last marked or saw the crawler
     */
    public record GuideSide(
            DuctMap map,
            List<Integer> mended,
            List<Vent> vents,
            int shutters,
            @Nullable Integer chosen,
            boolean opening,
            @Nullable Integer crawlerAt,
            @Nullable Integer marker) {
        public GuideSide {
            mended = List.copyOf(mended);
            vents = List.copyOf(vents);
        }

        boolean isOpen(int letter) {
            return chosen != null && chosen == letter && !opening;
        }

        Vent ventAt(int square) {
            return Lists.find(vents, vent -> vent.square() == square);
        }
    }

    @Override
    public SeatDisplay display() {
        return new SeatDisplay(
                Message.of(crawler != null ? "duct.role.crawler" : "duct.role.guide"),
                crawler != null
                        ? DuctAdvice.forCrawler(tally, crawler)
                        : DuctAdvice.forGuide(tally, requireNonNull(guide)),
                tally.mending() ? Integer.valueOf(tally.mendLeft()) : null,
                crawler != null ? CrawlerPanel.of(tally, crawler) : GuidePanel.of(requireNonNull(guide)),
                crawler != null ? DuctChoices.CRAWLER : DuctChoices.GUIDE,
                new SeatDisplay.Count(Message.of("duct.count.mended"), tally.mended(), tally.faults()),
                new SeatDisplay.Count(Message.of("duct.count.hurts"), tally.hurts(), tally.mostHurts()));
    }

    @Override
    public Message wordsOf(Phrase phrase) {
        return DuctWords.of(phrase);
    }
}
