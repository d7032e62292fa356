package dogwatch.sim.chores;

import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import java.util.ArrayList;
import java.util.List;

/** One chore as it was dealt. It never changes: how far it has come is a short list of numbers that its owner keeps. */
public interface Chore {
    /** What one input came to. */
    enum Verdict {
        /** A control has moved, which is neither right nor wrong yet. */
        MOVED,
        RIGHT,
        SLIP,
        DONE
    }

    /** How the chore stands after an input. */
    record Step(List<Integer> values, Verdict verdict) {
        /** Returns the step for a right input, which may be the last. */
        static Step right(List<Integer> values, boolean last) {
            return new Step(values, last ? Verdict.DONE : Verdict.RIGHT);
        }

        /** Returns the step for a press of the button that says the controls are set. */
        static Step checked(List<Integer> values, boolean correct) {
            return new Step(values, correct ? Verdict.DONE : Verdict.SLIP);
        }

        static Step moved(List<Integer> values, int index, int value) {
            List<Integer> next = new ArrayList<>(values);
            next.set(index, value);
            return new Step(List.copyOf(next), Verdict.MOVED);
        }
    }

    List<Integer> start();

    /** Returns all that a player has to go on. */
    ControlPanel panel(List<Integer> values);

    /** Takes one of the inputs that the panel offers. */
    Step use(List<Integer> values, ControlInput input);
}
