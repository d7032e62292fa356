package dogwatch.ui;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.styles.input.KeyControl;
import java.util.ArrayList;
import java.util.List;

/** A console with the test's own game plugged in, and a watch whose first task is played with it. */
public abstract class BeaconConsoleTest extends ConsoleTest {
    public static final String SCENARIO = """
            {"name": "Dark night", "duration": 300, "posture": "red",
             "systems": [{"id": "power_grid", "value": 42}],
             "tasks": [
               {"id": "lamp", "title": "Light the lamp", "station": "engineering", "time_limit": 200,
                "minigame_id": "beacon",
                "on_success": [{"type": "adjust_value", "target": "power_grid", "value": 30}],
                "on_failure": [{"type": "adjust_value", "target": "power_grid", "value": -10}]},
               {"id": "sweep", "title": "Sweep up", "station": "engineering",
                "on_success": [{"type": "adjust_value", "target": "power_grid", "value": 5}]}]}
            """;

    @Override
    protected GameRegistry games() {
        List<Game<?, ?, ?>> all = new ArrayList<>(super.games().all());
        all.add(new BeaconGame());
        return new GameRegistry(all);
    }

    @Override
    protected ViewRegistry views() {
        return new ViewRegistry(List.of(new BeaconScreen()));
    }

    protected final void startWatch() {
        FxThread.run(() -> get(ScreenNavigator.class)
                .offer(ScenarioReader.read(SCENARIO, "test", games().types()).scenario()));
        click("start-watch");
    }

    /** From the start screen to tick 0 of the lamp's game. */
    protected final void playLamp() {
        startWatch();
        click("play-lamp");
        begin();
    }

    protected final void winLamp() {
        hands.press(key(KeyControl.ACTION));
        stepUntil(OverlayPhase.HOLDING);
        hands.release(key(KeyControl.ACTION));
    }

    protected final BeaconGame.View lamp() {
        return view(BeaconGame.View.class);
    }

    protected final TaskStatus lampTask() {
        settle();
        return ship().task("lamp").orElseThrow().status();
    }

    protected final double power() {
        settle();
        return ship().system(SystemId.POWER_GRID).value();
    }
}
