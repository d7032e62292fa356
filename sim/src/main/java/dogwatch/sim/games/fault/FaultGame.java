package dogwatch.sim.games.fault;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.BuiltInGame;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.CrewGame;
import dogwatch.sim.talk.CrewMasher;
import dogwatch.sim.talk.Phrase;
import java.util.List;

/** Fault Isolation, a repair for two: one sees a faulty device, and the other has its manual. */
public final class FaultGame extends BuiltInGame<FaultOptions, CrewAction, FaultView>
        implements CrewGame<FaultOptions, FaultView> {
    public FaultGame() {
        super(
                CrewGame.infoOf(
                        new MiniGameDefinition(
                                "fault_isolation",
                                "Fault Isolation",
                                "One sees the faulty device, and the other has its manual",
                                Venue.ENGINEERING,
                                new MiniGameDefinition.DifficultyParams(
                                        90, -1, "More modules, larger modules, more rules"),
                                new MiniGameDefinition.Outcomes(
                                        "Every module is repaired",
                                        "Half is repaired, and the rest bypassed",
                                        "The fault remains, or the device burns out")),
                        1),
                FaultOptions.class,
                CrewAction.class);
    }

    @Override
    public Class<FaultView> viewType() {
        return FaultView.class;
    }

    @Override
    public FaultOptions options(int difficulty) {
        return FaultOptions.at(difficulty);
    }

    @Override
    public List<Repair.Titled> repairs() {
        return titled(Repair.POWER_GRID, Repair.SHIELDS, Repair.COMMS, Repair.COMPUTER);
    }

    @Override
    public int wordsIn(Phrase phrase) {
        return FaultWords.count(phrase);
    }

    @Override
    public Play<CrewAction, FaultView> start(Setup<FaultOptions> setup, Rng rng) {
        return new FaultPlay(setup, rng);
    }

    @Override
    public Bot<FaultView, CrewAction> bot(Skill skill, Rng rng) {
        if (skill == Skill.RANDOM) {
            return new CrewMasher<>(skill.profile(), rng);
        }
        // A bot learns its part from its first view.
        TechnicianBot technician = new TechnicianBot(skill.profile(), rng);
        ReaderBot reader = new ReaderBot(skill.profile(), rng);
        return view -> view.device() != null ? technician.decide(view) : reader.decide(view);
    }
}
