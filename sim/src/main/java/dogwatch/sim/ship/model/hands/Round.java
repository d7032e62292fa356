package dogwatch.sim.ship.model.hands;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import org.jspecify.annotations.Nullable;

/** A small job that the director has given to one hand. It is no station's task, so it takes none of their places. */
public record Round(int number, HandId hand, Kind kind, Compartment room, long expiresAt) {
    /** The kinds of round, each with its chores, the health that it gives, and the health that it costs if it is left. */
    public enum Kind {
        CHECK(1, 1, 3),
        FAULT(2, 2, 5),
        /** It needs the extinguisher, and catches fire if it is left. */
        HOT_SPOT(1, 2, 2),
        /** It needs the patch kit, and concerns the hull. */
        WEAK_SEAM(1, 2, 4);

        private final int chores;
        private final int gain;
        private final int cost;

        Kind(int chores, int gain, int cost) {
            this.chores = chores;
            this.gain = gain;
            this.cost = cost;
        }

        public int chores() {
            return chores;
        }

        public int gain() {
            return gain;
        }

        public int cost() {
            return cost;
        }

        public @Nullable Tool tool() {
            return switch (this) {
                case HOT_SPOT -> Tool.EXTINGUISHER;
                case WEAK_SEAM -> Tool.PATCH_KIT;
                case CHECK, FAULT -> null;
            };
        }
    }

    public String jobId() {
        return "round:" + number;
    }

    public SystemId system() {
        return kind == Kind.WEAK_SEAM ? SystemId.HULL : room.houses().orElse(SystemId.HULL);
    }

    public Message title() {
        return kind.tool() == null
                ? Message.of("round." + Keys.of(kind) + "." + Keys.of(room))
                : Message.name("round", kind);
    }
}
