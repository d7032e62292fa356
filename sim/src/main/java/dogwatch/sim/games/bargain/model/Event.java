package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Cell;
import java.util.List;

/** Something that the player saw happen. */
public sealed interface Event {
    /** How a creature came to move. */
    enum Gait {
        STEP,
        CHARGE,
        SHOVED,
        PULLED,
        BLINK
    }

    /** The board is new: nothing before this event belongs on it. */
    record FloorEntered(int floor) implements Event {}

    /** A creature changed its cell. */
    record Moved(int id, Cell from, Cell to, Gait gait) implements Event {}

    /** A blow or a spell went off over these cells, whether or not it hit. */
    record Attacked(int id, Kind kind, Tactic tactic, Cell from, List<Cell> cells) implements Event {
        public Attacked {
            cells = List.copyOf(cells);
        }
    }

    /** A creature lost health. An opening is a blow on one that was asleep or off balance. */
    record Hurt(int id, Kind kind, Cell at, int amount, Cause cause, boolean opening) implements Event {}

    /** A creature regained health. */
    record Healed(int id, Kind kind, Cell at, int amount) implements Event {}

    /** A creature is gone. */
    record Died(int id, Kind kind, Cell at, Cause cause) implements Event {}

    /** An enemy came into view for the first time. */
    record Spotted(int id, Kind kind, Cell at) implements Event {}

    /** An enemy began to hunt. */
    record Woke(int id, Kind kind, Cell at) implements Event {}

    /** An enemy was called out of nothing. */
    record Summoned(int id, Kind kind, Cell at) implements Event {}

    /** A cell caught fire. */
    record Ignited(Cell at) implements Event {}

    /** The player took so much gold, or drank a flask of that strength. */
    record Collected(Loot loot, Cell at, int amount) implements Event {}

    /** The player let the turn pass. */
    record Waited() implements Event {}

    /** An invalid input cost the turn. */
    record Fumbled(Message why) implements Event {}

    /** The player gained a level. */
    record Levelled(int level) implements Event {}

    /** An offer opened. */
    record Offered(Offer offer) implements Event {}

    /** The player took a deal. */
    record Signed(DealId deal) implements Event {}

    /** The player refused an offer. */
    record Declined() implements Event {}

    /** A deal's benefit or its cost did something, beyond changing a figure. */
    record DealActed(DealId deal, boolean cost) implements Event {}

    /** The candle has so many turns left: it runs low, or at 0 has gone out. */
    record CandleWaned(int turnsLeft) implements Event {}

    /** The Sin Lord began a phase, in which he answers these sins. */
    record BossRose(int phase, List<Sin> answers) implements Event {
        public BossRose {
            answers = List.copyOf(answers);
        }
    }

    /** The run is over. */
    record Ended(RunState state) implements Event {}
}
