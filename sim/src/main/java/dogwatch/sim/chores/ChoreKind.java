package dogwatch.sim.chores;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Rng;
import java.util.EnumSet;
import java.util.List;

/** The kinds of chore. */
public enum ChoreKind {
    BREAKERS,
    WIRES,
    CODE,
    PRESSURE,
    TANKS,
    PIPES,
    RIVETS,
    BOLTS,
    PROBE,
    MANUAL,
    DOSE,
    BREATH;

    /** The chores from which repairs and rounds are dealt. */
    public static final List<ChoreKind> MECHANICAL = List.copyOf(EnumSet.range(BREAKERS, MANUAL));

    public Chore deal(Rng rng, int difficulty) {
        Difficulty.check(difficulty);
        return switch (this) {
            case BREAKERS -> new BreakersChore(rng, difficulty);
            case WIRES -> new WiresChore(rng, difficulty);
            case CODE -> new CodeChore(rng, difficulty);
            case PRESSURE -> new PressureChore(rng, difficulty);
            case TANKS -> new TanksChore(rng, difficulty);
            case PIPES -> new PipesChore(rng, difficulty);
            case RIVETS -> new RivetsChore(rng, difficulty);
            case BOLTS -> new BoltsChore(rng, difficulty);
            case PROBE -> new ProbeChore(rng, difficulty);
            case MANUAL -> new ManualChore(rng, difficulty);
            case DOSE -> new DoseChore(rng, difficulty);
            case BREATH -> new BreathChore(rng, difficulty);
        };
    }

    public Message title() {
        return Message.name("chore", this);
    }

    /** Returns the one line that says what to do. */
    public Message instruction() {
        return Message.name("chore.how", this);
    }
}
