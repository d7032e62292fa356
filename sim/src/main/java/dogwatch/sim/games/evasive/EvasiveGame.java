package dogwatch.sim.games.evasive;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.RepairGame;
import dogwatch.sim.contract.SystemId;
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

/** Evasive Run, Command's game: plot burns through drifting debris, and then watch the ship fly them. */
public final class EvasiveGame extends BuiltInGame<EvasiveOptions, EvasiveAction, EvasiveView> {

    public EvasiveGame() {
        super(
                GameInfo.stationGame(
                        new MiniGameDefinition(
                                "evasive_run",
                                "Evasive Run",
                                "Plot thruster burns through drifting debris",
                                Venue.COMMAND,
                                new MiniGameDefinition.DifficultyParams(
                                        60, -1, "More and faster debris, a shorter collision alarm"),
                                new MiniGameDefinition.Outcomes(
                                        "Through the debris without a scratch",
                                        "Through the debris, with a scraped hull",
                                        "Caught in the debris")),
                        1),
                EvasiveOptions.class,
                EvasiveAction.class);
    }

    @Override
    public EvasiveOptions options(int difficulty) {
        return EvasiveOptions.at(difficulty);
    }

    @Override
    public List<Repair.Titled> repairs() {
        return titled(Repair.HELM, Repair.NAVIGATION);
    }

    @Override
    public List<RepairGame.Weakness> weaknesses() {
        return List.of(
                new RepairGame.Weakness(SystemId.SENSORS, ModifierType.JAMMING),
                new RepairGame.Weakness(SystemId.ENGINES, ModifierType.DAMAGE));
    }

    @Override
    public Play<EvasiveAction, EvasiveView> start(Setup<EvasiveOptions> setup, Rng rng) {
        return new EvasivePlay(setup, rng);
    }

    @Override
    public Bot<EvasiveView, EvasiveAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM ? new EvasiveMasher(skill.profile(), rng) : new EvasiveBot(skill.profile(), rng);
    }

    @Override
    public List<EvasiveAction> illegalActions(EvasiveView view) {
        List<EvasiveAction> illegal = new ArrayList<>(List.of(
                new EvasiveAction.Select(-1),
                new EvasiveAction.Select(Helm.BURNS),
                new EvasiveAction.SetBurn(Burn.MOST_ALONG + 1, 0),
                new EvasiveAction.SetBurn(0, Integer.MIN_VALUE)));
        if (view.phase() != EvasiveView.Phase.PLOTTING || !view.onTarget()) {
            illegal.add(new EvasiveAction.Launch());
        }
        return List.copyOf(illegal);
    }
}
