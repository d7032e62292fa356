package dogwatch.sim.controls;

import dogwatch.sim.contract.Message;
import java.util.List;

/**
 * A titled plate of controls. The controls of a row stand side by side.
 *
 * @param span how many of its panel's columns it takes on a wide screen
 */
public record Section(Message title, State state, int span, List<List<Control>> rows) {
    /** Whether its controls can be used. Only an open section takes input. */
    public enum State {
        OPEN,
        WAITING,
        DONE
    }

    public Section {
        rows = rows.stream().map(List::copyOf).toList();
    }

    /** Returns an open section, one column wide, with each control in a row of its own. */
    public static Section of(Message title, List<? extends Control> controls) {
        return new Section(
                title, State.OPEN, 1, controls.stream().map(List::<Control>of).toList());
    }

    public Section in(State next) {
        return new Section(title, next, span, rows);
    }

    public Section spanning(int columns) {
        return new Section(title, state, columns, rows);
    }

    public List<Control> controls() {
        return rows.stream().flatMap(List::stream).toList();
    }
}
