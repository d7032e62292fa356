package dogwatch.sim.controls;

import dogwatch.sim.contract.Message;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The seven kinds of control from which chores and crew games are built. A screen that can draw these can show any of them. */
public sealed interface Control {
    /** Returns the name by which a {@link ControlInput} finds it, which is unique on its panel. */
    String id();

    /** Returns the values that a player can send it now. It is empty for one that can only be read. */
    List<Integer> values();

    /** A switch, whose value is 1 to turn it on and 0 to turn it off. */
    record Switch(String id, Marking label, boolean on) implements Control {
        @Override
        public List<Integer> values() {
            return List.of(on ? 0 : 1);
        }
    }

    /** A knob, whose value is the index of a position. A player passes through the positions on the way to the one that they want. */
    record Dial(String id, Marking label, List<Marking> positions, int position) implements Control {
        public Dial {
            positions = List.copyOf(positions);
        }

        @Override
        public List<Integer> values() {
            return IntStream.range(0, positions.size())
                    .filter(each -> each != position)
                    .boxed()
                    .toList();
        }
    }

    /**
     * A slider over whole numbers.
     *
     * @param band the stretch of its scale that is marked, if any
     * @param gauge whether it only shows a reading, and cannot be moved
     */
    record Slider(
            String id,
            Marking label,
            int least,
            int most,
            int value,
            @Nullable Band band,
            boolean gauge) implements Control {
        /** A stretch of a scale, with both ends included. */
        public record Band(int from, int to) {}

        public static Slider of(String id, Marking label, int least, int most, int value) {
            return new Slider(id, label, least, most, value, null, false);
        }

        @Override
        public List<Integer> values() {
            return gauge
                    ? List.of()
                    : IntStream.rangeClosed(least, most)
                            .filter(each -> each != value)
                            .boxed()
                            .toList();
        }
    }

    /**
     * Keys in rows. A single key serves as a button.
     *
     * @param readout what its display shows, if it has one
     */
    record Keypad(String id, @Nullable Marking readout, int columns, List<Key> keys) implements Control {
        /** A key, which sends its own value. */
        public record Key(int value, Marking face, boolean lit, boolean enabled) {
            public static Key of(int value, Marking face) {
                return new Key(value, face, false, true);
            }
        }

        public Keypad {
            keys = List.copyOf(keys);
        }

        /** Returns a keypad with one key, whose value is 0. */
        public static Keypad button(String id, Marking face) {
            return new Keypad(id, null, 1, List.of(Key.of(0, face)));
        }

        @Override
        public List<Integer> values() {
            return keys.stream().filter(Key::enabled).map(Key::value).toList();
        }
    }

    /**
     * One wire between two terminals, whose value is 1 to cut it and 0 to join it.
     *
     * @param terminal the symbol on its terminals, its colour, and the words beside it
     * @param joinable whether it can be joined again once it is cut
     */
    record Wire(String id, Marking terminal, boolean cut, boolean joinable) implements Control {
        @Override
        public List<Integer> values() {
            return cut && !joinable ? List.of() : List.of(cut ? 0 : 1);
        }
    }

    /**
     * Squares in rows, whose value is the index of a square.
     *
     * @param walker the square from which the arrow keys step, or null if they move a cursor instead
     * @param lettered whether the columns are headed A, B, C and the rows 1, 2, 3
     */
    record Grid(
            String id,
            int columns,
            List<Square> squares,
            @Nullable Integer walker,
            boolean lettered) implements Control {
        /** How a square's floor is drawn. */
        public enum Floor {
            DARK,
            SOLID,
            OPEN,
            LIT
        }

        /** A side of a square. */
        public enum Edge {
            TOP,
            RIGHT,
            BOTTOM,
            LEFT
        }

        /** One square. A duct or a pipe runs from its middle to each of the linked edges. */
        public record Square(Floor floor, Marking marking, List<Edge> links, boolean pressable) {
            public Square {
                links = List.copyOf(links);
            }
        }

        public Grid {
            squares = List.copyOf(squares);
        }

        @Override
        public List<Integer> values() {
            return IntStream.range(0, squares.size())
                    .filter(index -> squares.get(index).pressable())
                    .boxed()
                    .toList();
        }
    }

    /**
     * Lines to read, such as a page of a manual or a maker's plate. Its value is the index of the page to turn to.
     *
     * @param tabs the name of each page; empty if there are no others to turn to
     */
    record Page(String id, List<Line> lines, List<Marking> tabs, int page) implements Control {
        /** How a line is set. A readout is in the typeface for figures. */
        public enum Style {
            HEADING,
            PLAIN,
            READOUT
        }

        /** One paragraph, whose parts follow each other. */
        public record Line(Style style, List<Marking> parts) {
            public Line {
                parts = List.copyOf(parts);
            }

            public static Line of(Style style, Marking... parts) {
                return new Line(style, List.of(parts));
            }

            public static Line plain(Message words) {
                return of(Style.PLAIN, Marking.of(words));
            }
        }

        public Page {
            lines = List.copyOf(lines);
            tabs = List.copyOf(tabs);
        }

        public static Page single(String id, List<Line> lines) {
            return new Page(id, lines, List.of(), 0);
        }

        @Override
        public List<Integer> values() {
            return IntStream.range(0, tabs.size())
                    .filter(each -> each != page)
                    .boxed()
                    .toList();
        }
    }
}
