package dogwatch.app.tools.bench.window;

import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.ShipHost;
import dogwatch.app.tools.ScriptedConsole;
import dogwatch.app.tools.bench.ResourceUsage;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.campaign.bots.CampaignBot;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.ship.model.commands.CrewCommand;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBase;

/**
 * Measures resident memory over a whole campaign in a window. An expert bot sets the course and the AI crew stand each
 * leg at speed, while the console shows every screen that a player would see. It must have the process to itself.
 */
public final class CampaignMemoryBench {
    private static final long SEED = 1;
    private static final int STRIDE_SECONDS = 10;
    private static final int FRAMES_A_STRIDE = 6;
    private static final int FRAMES_A_SCREEN = 20;
    private static final int FRAMES_A_GAME = 90;
    private static final int GAMES_A_LEG = 2;

    /** The legs and games that were shown, and the resident bytes at the ending and at the most. */
    public record Figures(int legs, int games, long atTheEnd, long most) {}

    private final BenchConsole bench;
    private final ScriptedConsole console;
    private final List<Game<?, ?, ?>> repairs;
    private int gamesPlayed;
    private long most;

    private CampaignMemoryBench(BenchConsole bench, GameRegistry games) {
        this.bench = bench;
        console = bench.console;
        repairs = games.all().stream()
                .filter(game -> game.info().definition().venue().onWatch())
                .toList();
    }

    /** Returns the figures, which are 0 where the system does not give resident memory. */
    public static Figures run(GameRegistry games) {
        try (BenchConsole bench = new BenchConsole(games, new Player.Computer(Skill.EXPERT))) {
            return new CampaignMemoryBench(bench, games).play();
        }
    }

    private Figures play() {
        bench.openCampaign(SEED);
        CampaignHost host = console.get(CampaignHost.class);
        CampaignBot bot = new CampaignBot(Skill.EXPERT, true);
        Campaign campaign = host.view().join().campaign();
        while (campaign.stage() == Campaign.Stage.AT_A_STOP) {
            CampaignCommand command = bot.next(campaign.seenByPlayers());
            if (command instanceof CampaignCommand.SetCourse) {
                pressIfThere("open-chart");
            }
            host.decide(command, campaign.step()).join();
            if (command instanceof CampaignCommand.SetCourse) {
                standLeg();
            }
            show(FRAMES_A_SCREEN);
            campaign = host.view().join().campaign();
        }
        show(BenchConsole.READING_FRAMES);
        return new Figures(campaign.history().legs(), gamesPlayed, resident(), most);
    }

    private void standLeg() {
        FxThread.await("the leg", () -> console.scene().lookup("#watch") != null);
        pressIfThere("begin-watch");
        for (int game = 0; game < GAMES_A_LEG; game++) {
            bench.play(new PracticeRun(
                    repairs.get(gamesPlayed++ % repairs.size()), Difficulty.MAX, List.of(), OptionalLong.of(SEED)));
            show(FRAMES_A_GAME);
            bench.abort();
        }
        ShipHost ship = console.get(ShipHost.class);
        List<String> tabs = Stream.concat(Stream.of(Station.values()).map(Keys::of), Stream.of("hand"))
                .toList();
        for (int stride = 0; ship.view().join().state().running(); stride++) {
            pressIfThere("tab-" + tabs.get(stride % tabs.size()));
            // The panel stays in view while the AI crew work it.
            ship.view()
                    .join()
                    .state()
                    .playerNames()
                    .forEach(player ->
                            ship.send(new CrewCommand.HandBack(player)).join());
            ship.advance(ShipTime.millis(STRIDE_SECONDS)).join();
            show(FRAMES_A_STRIDE);
        }
        FxThread.await("the debrief", () -> console.scene().lookup("#debrief-next") != null);
        show(FRAMES_A_SCREEN);
        console.press("debrief-next");
        show(FRAMES_A_SCREEN);
        pressIfThere("arrival-done");
    }

    private void pressIfThere(String id) {
        FxThread.run(() -> {
            if (console.scene().lookup("#" + id) instanceof ButtonBase button) {
                button.fire();
            }
        });
        console.settle();
    }

    private void show(int frames) {
        console.settle();
        bench.frameTimes(frames);
        most = Math.max(most, resident());
    }

    private static long resident() {
        return ResourceUsage.resident().orElse(0);
    }
}
