package dogwatch.app.page.view;

import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.scenario.Compartment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a page that are drawn, where the rest is words and buttons. */
public sealed interface Figure {
    /** A chore's or a crew game's controls. A chore has no match id. */
    record Controls(@Nullable String matchId, ControlPanel panel) implements Figure {}

    /** The phrases that a player can say to an AI partner. */
    record Phrases(List<Entry> entries) implements Figure {
        /** An entry either says its phrase, or opens a list of more. */
        public record Entry(
                String id, Marking label, @Nullable PageAction action, List<Entry> more) {}
    }

    /** The ship's plan as a hand knows it. Only the doors of their own room are listed. */
    record Plan(
            List<Room> rooms,
            List<HandView.Doorway> doors,
            Compartment room,
            Compartment goal,
            Picture self,
            List<Picture> company,
            boolean down)
            implements Figure {
        /** One room, with its description for a screen reader and the numbers of the jobs in it. */
        public record Room(
                Compartment id,
                String name,
                String description,
                @Nullable Picture locker,
                HandView.@Nullable Alarm alarm,
                List<Line> jobs,
                PageAction walk) {}
    }

    /** The ship in its lane, with the contacts round it. The player selects one of those. */
    record Scope(Picture sky, List<Mark> contacts, @Nullable String usual, boolean underWay) implements Figure {}

    /** A sector's chart, on which the player selects a stop. The pursuer's place runs from 0 to 1 like a mark's. */
    record Chart(Picture sky, List<Mark> stops, List<Way> ways, String usual, double pursuer, String pursuerWords)
            implements Figure {
        /** A way between two stops, which are named by their ids. */
        public record Way(String from, String to, boolean flown, boolean open) {}
    }

    /**
     * Something that can be selected. Its place runs from 0 to 1 across the figure and down it.
     *
     * @param standing how it stands to the ship, as a word for the style sheet
     * @param route the ids of the stops on the way to it, from the ship's own
     */
    record Mark(
            String id, String name, Picture picture, double across, double down, String standing, List<String> route) {}
}
