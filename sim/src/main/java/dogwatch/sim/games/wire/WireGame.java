package dogwatch.sim.games.wire;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.BuiltInGame;
import java.util.ArrayList;
import java.util.List;

/** Wire Reroute, the engineering puzzle: join each pair of terminals with wires that do not cross. */
public final class WireGame extends BuiltInGame<WireOptions, WireAction, WireView> {

    public WireGame() {
        super(
                GameInfo.stationGame(
                        new MiniGameDefinition(
                                "wire_reroute",
                                "Wire Reroute",
                                "Connect matching power nodes to restore circuits",
                                Venue.ENGINEERING,
                                new MiniGameDefinition.DifficultyParams(
                                        45, -5, "More wires, decoy nodes at higher difficulty"),
                                new MiniGameDefinition.Outcomes(
                                        "Circuit restored, power stable",
                                        "Circuit restored but unstable",
                                        "Breaker tripped, power fluctuation")),
                        1),
                WireOptions.class,
                WireAction.class);
    }

    @Override
    public WireOptions options(int difficulty) {
        return WireOptions.at(difficulty);
    }

    @Override
    public List<Repair.Titled> repairs() {
        return titled(
                Repair.POWER_GRID,
                Repair.ENGINES,
                Repair.SHIELDS,
                Repair.SENSORS,
                Repair.COMMS,
                Repair.COMPUTER,
                Repair.BREACH);
    }

    @Override
    public Play<WireAction, WireView> start(Setup<WireOptions> setup, Rng rng) {
        return new WirePlay(setup, rng);
    }

    @Override
    public Bot<WireView, WireAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM ? new WireMasher(skill.profile(), rng) : new WireBot(skill.profile(), rng);
    }

    @Override
    public List<WireAction> illegalActions(WireView view) {
        List<WireAction> illegal = new ArrayList<>();
        illegal.add(new WireAction.Point(new Cell(-1, 0)));
        illegal.add(new WireAction.Grab(new Cell(0, view.side())));
        view.burnt().forEach(cell -> illegal.add(new WireAction.Grab(cell)));
        if (view.hold() == null) {
            illegal.add(new WireAction.Release());
            illegal.add(new WireAction.LetGo());
        } else {
            illegal.add(new WireAction.Grab(view.cursor()));
            illegal.add(new WireAction.NextTerminal());
        }
        return List.copyOf(illegal);
    }
}
