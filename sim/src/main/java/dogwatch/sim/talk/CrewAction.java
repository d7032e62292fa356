package dogwatch.sim.talk;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.controls.ControlInput;

/** A move in any crew game. */
public sealed interface CrewAction {
    /** Uses one of the controls on the seat's panel. */
    @StoredAs("work")
    record Work(String control, int value) implements CrewAction {
        public static Work of(ControlInput input) {
            return new Work(input.control(), input.value());
        }

        public ControlInput input() {
            return new ControlInput(control, value);
        }
    }

    /** Says one of the phrases that the seat is offered. */
    @StoredAs("say")
    record Say(Phrase phrase) implements CrewAction {}
}
