package dogwatch.sim.games.seal;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.BuiltInGame;
import java.util.ArrayList;
import java.util.List;

/** Pressure Seal, the life support game: patch the leaks, worst first, before the air is gone. */
public final class SealGame extends BuiltInGame<SealOptions, SealAction, SealView> {

    public SealGame() {
        super(
                GameInfo.stationGame(
                        new MiniGameDefinition(
                                "pressure_seal",
                                "Pressure Seal",
                                "Patch hull breaches before atmosphere is lost",
                                Venue.LIFE_SUPPORT,
                                new MiniGameDefinition.DifficultyParams(
                                        50, -6, "Bigger bursts, and less time for each leak"),
                                new MiniGameDefinition.Outcomes(
                                        "All breaches sealed",
                                        "Major breaches sealed, minor leaks remain",
                                        "Breach worsened, pressure critical")),
                        1),
                SealOptions.class,
                SealAction.class);
    }

    @Override
    public SealOptions options(int difficulty) {
        return SealOptions.at(difficulty);
    }

    @Override
    public List<Repair.Titled> repairs() {
        return titled(Repair.COOLANT, Repair.LIFE_SUPPORT, Repair.HULL, Repair.BREACH);
    }

    @Override
    public Play<SealAction, SealView> start(Setup<SealOptions> setup, Rng rng) {
        return new SealPlay(setup, rng);
    }

    @Override
    public Bot<SealView, SealAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM ? new SealMasher(skill.profile(), rng) : new SealBot(skill.profile(), rng);
    }

    @Override
    public List<SealAction> illegalActions(SealView view) {
        List<SealAction> illegal = new ArrayList<>(List.of(
                new SealAction.Aim(-1, 0),
                new SealAction.PressAt(0, SealView.HEIGHT + 1),
                new SealAction.PressKey(SealView.SLOTS),
                new SealAction.ReleaseKey(-1)));
        if (view.hold() == null) {
            illegal.add(new SealAction.Release());
            illegal.add(new SealAction.LetGo());
        }
        if (view.fumbleShare() > 0) {
            illegal.add(new SealAction.PressKey(0));
        }
        return List.copyOf(illegal);
    }
}
