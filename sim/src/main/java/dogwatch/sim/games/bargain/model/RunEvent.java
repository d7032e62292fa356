package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Cell;
import java.util.List;

/** Something that the player saw happen. */
public sealed interface RunEvent {
    /** The way in which a creature moved. */
    enum Gait {
        STEP,
        CHARGE,
        SHOVED,
        PULLED,
        BLINK
    }

    /** The player entered a new floor. Earlier events do not belong on its board. */
    record FloorEntered(int floor) implements RunEvent {}

    /** A creature changed its cell. */
    record Moved(int id, Cell from, Cell to, Gait gait) implements RunEvent {}

    /** A blow or a spell went off over these cells, whether or not it hit. */
    record Attacked(int id, CreatureKind kind, EnemyTactic tactic, Cell from, List<Cell> cells) implements RunEvent {
        public Attacked {
            cells = List.copyOf(cells);
        }
    }

    /** A creature lost health. An opening is a blow on one that was asleep or off balance. */
    record Hurt(int id, CreatureKind kind, Cell at, int amount, HarmSource cause, boolean opening)
            implements RunEvent {}

    /** A creature regained health. */
    record Healed(int id, CreatureKind kind, Cell at, int amount) implements RunEvent {}

    /** A creature died. */
    record Died(int id, CreatureKind kind, Cell at, HarmSource cause) implements RunEvent {}

    /** An enemy came into view for the first time. */
    record Spotted(int id, CreatureKind kind, Cell at) implements RunEvent {}

    /** An enemy began to hunt. */
    record Woke(int id, CreatureKind kind, Cell at) implements RunEvent {}

    /** An enemy was summoned. */
    record Summoned(int id, CreatureKind kind, Cell at) implements RunEvent {}

    /** A cell caught fire. */
    record Ignited(Cell at) implements RunEvent {}

    /** The player collected this amount of gold, or drank a flask of this strength. */
    record Collected(Loot loot, Cell at, int amount) implements RunEvent {}

    /** The player let the turn pass. */
    record Waited() implements RunEvent {}

    /** An invalid input cost the turn. */
    record Fumbled(Message why) implements RunEvent {}

    /** The player gained a level. */
    record Levelled(int level) implements RunEvent {}

    /** An offer opened. */
    record Offered(DealOffer offer) implements RunEvent {}

    /** The player took a deal. */
    record Signed(DealId deal) implements RunEvent {}

    /** The player refused an offer. */
    record Declined() implements RunEvent {}

    /** A deal's benefit or cost took effect, other than by modifying a number. */
    record DealActed(DealId deal, boolean cost) implements RunEvent {}

    /** The candle ran low or, if no turns are left, went out. */
    record CandleWaned(int turnsLeft) implements RunEvent {}

    /** The Sin Lord began a phase, in which he answers these sins. */
    record BossRose(int phase, List<Sin> answers) implements RunEvent {
        public BossRose {
            answers = List.copyOf(answers);
        }
    }

    /** The run is over. */
    record Ended(RunState state) implements RunEvent {}
}
