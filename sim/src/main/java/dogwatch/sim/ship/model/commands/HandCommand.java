package dogwatch.sim.ship.model.commands;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.hands.HandId;

/** What the holder of a hand can do. */
public sealed interface HandCommand extends RuleCommand {
    HandId hand();

    /** Walks to a room by the shortest way, and waits at any door that is shut. One who is down crawls. */
    @StoredAs("walk")
    record Walk(HandId hand, Compartment room) implements HandCommand {}

    /** Asks Life support to open a door of the hand's room. */
    @StoredAs("knock")
    record Knock(HandId hand, Door door) implements HandCommand {}

    /** Winds a door of the hand's room open, which is slow and needs nobody's leave. */
    @StoredAs("crank")
    record Crank(HandId hand, Door door) implements HandCommand {}

    /** Takes the tool in the room's locker, in place of any other. */
    @StoredAs("take_tool")
    record TakeTool(HandId hand) implements HandCommand {}

    /** Begins a job in the hand's room. */
    @StoredAs("start_job")
    record StartJob(HandId hand, String jobId) implements HandCommand {}

    /** Uses a control of the chore in hand. */
    @StoredAs("work_chore")
    record WorkChore(HandId hand, ControlInput input) implements HandCommand {}

    /** Stops walking and working, and puts down whoever is being carried. */
    @StoredAs("stop_work")
    record StopWork(HandId hand) implements HandCommand {}
}
