package dogwatch.sim.hands;

import dogwatch.sim.chores.ChoreKind;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.ship.model.hands.HandTally;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.sim.ship.rules.hands.Job;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hand's whole screen. It is plain data, and each thing that can be done comes with its command.
 *
 * @param status what they are doing, or what to do next
 * @param air what they can tell of the room that they are in
 * @param places every room of the plan
 * @param doors the doors of their own room, which are the only ones that they can see
 * @param company the others who are in the room
 * @param actions one of each kind, in the order of the kinds
 * @param progress how far a crank, a knock's wait or a fire has come, in percent
 * @param news the last thing that happened, while it is fresh
 */
public record HandView(
        HandId hand,
        String name,
        Compartment room,
        Compartment goal,
        int health,
        boolean down,
        @Nullable Tool tool,
        int charge,
        @Nullable HandId carrying,
        Doing doing,
        Line status,
        Air air,
        List<Place> places,
        List<Doorway> doors,
        List<HandId> company,
        List<JobLine> jobs,
        List<Action> actions,
        @Nullable Integer progress,
        @Nullable ChoreSheet chore,
        @Nullable HandNews news,
        HandTally tally) {
    /** What the hand is doing. */
    public enum Doing {
        STANDING,
        WALKING,
        AT_A_SHUT_DOOR,
        KNOCKING,
        CRANKING,
        SPRAYING,
        CHORES,
        BEING_CARRIED
    }

    /** Words, and the colour that goes with them. */
    public record Line(Message words, Ink ink) {}

    /** The room's air. The pressure is in kilopascals, the temperature in degrees and the fumes in percent. */
    public record Air(boolean harmful, Line verdict, int pressure, int temperature, int fumes) {}

    /** What the whole ship has been told about a room. */
    public enum Alarm {
        FIRE,
        BREACH,
        ABANDONED,
        STRIKE,
        KEEP_OUT
    }

    /** One room of the plan, with the command that walks there. */
    public record Place(
            Compartment room,
            @Nullable Tool locker,
            @Nullable Alarm alarm,
            HandCommand walk) {}

    /** A door of the hand's room. */
    public record Doorway(Door door, Compartment beyond, boolean open) {}

    /**
     * One job on the list.
     *
     * @param step the next thing to do for it, such as fetching its tool
     * @param command what does that step; null while it is under way
     */
    public record JobLine(
            String id,
            Job.Kind type,
            Message title,
            Compartment room,
            Message stakes,
            @Nullable Tool tool,
            @Nullable Long secondsLeft,
            boolean own,
            Message step,
            @Nullable HandCommand command) {}

    /** The buttons that a hand always has. */
    public enum ActionKind {
        WORK,
        TOOL,
        KNOCK,
        CRANK,
        STOP
    }

    /** One button. Its command is null while it cannot be used, and its detail then says why. */
    public record Action(
            ActionKind type,
            Message label,
            Message detail,
            @Nullable HandCommand command) {}

    /** The chore in hand, which is number {@code number} of its job's {@code count}. Its panel waits after a slip. */
    public record ChoreSheet(
            Message job,
            ChoreKind type,
            Message title,
            Message instruction,
            int number,
            int count,
            int slips,
            ControlPanel panel) {}

    public Action action(ActionKind kind) {
        return Lists.find(actions, action -> action.type() == kind);
    }

    public Place place(Compartment id) {
        return Lists.find(places, place -> place.room() == id);
    }

    public HandCommand commandFor(ControlInput input) {
        return new HandCommand.WorkChore(hand, input);
    }
}
