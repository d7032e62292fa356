package dogwatch.page;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.page.PageGames;
import dogwatch.games.Registered;
import dogwatch.net.Await;
import dogwatch.net.Seated;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.CrewGame;
import dogwatch.sim.talk.CrewView;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each crew game from its invitation to its result. Expert bots choose the moves, and a finger makes those of a page. */
@Slow
class CrewGamePageTest extends BrowserTest {
    private static final int TICKS_A_STEP = 12;
    private static final int MOST_STEPS = 1000;

    /** Makes one player's moves. */
    private record Mover(String name, BiConsumer<CrewAction, CrewView> make) {}

    private String type;

    private Phone openedByAna(String game) {
        type = game;
        host("tasks: [{id: 'job', title: 'Restore the bus', station: 'command', time_limit: 600, minigame_id: '" + game
                + "', minigame_difficulty: 1, on_success: {type: 'adjust_value', target: 'hull', value: -7}}]");
        return seated("Ana", "command");
    }

    private MatchUpdate updateFor(String name) {
        return hosted.matches.updateFor(name);
    }

    private MatchStatus status() {
        return updateFor("Ana").status();
    }

    private Mover byTouch(String name, Phone phone) {
        Texts texts = Texts.shared()
                .withBundleIn(
                        new PageGames(Registered.GAMES).screenPackage(type).orElseThrow());
        return new Mover(name, (action, view) -> {
            awaitCaughtUp(phone, name);
            int before = status().people().get(view.seat()).moves();
            if (action instanceof CrewAction.Say say) {
                new Finger(phone).say(say.phrase(), view.display().choices(), texts);
            } else {
                new Finger(phone).work(view.display().panel(), ((CrewAction.Work) action).input());
            }
            phone.until(
                    action + " to arrive",
                    () -> status().people().get(view.seat()).moves() > before);
        });
    }

    private void countIn() {
        Await.until("the deal", () -> status().stage() != MatchStage.GATHERING);
        while (status().stage() != MatchStage.PLAYING) {
            passMillis(200);
        }
    }

    private <V extends CrewView> void playToTheEnd(CrewGame<?, V> game, List<Mover> movers, Runnable eachStep) {
        List<Bot<V, CrewAction>> bots = IntStream.range(0, movers.size())
                .mapToObj(seat -> game.bot(Skill.EXPERT, new Rng(seat)))
                .toList();
        for (int step = 0; step < MOST_STEPS && status().result() == null; step++) {
            for (int seat = 0; seat < movers.size(); seat++) {
                for (int tick = 0; tick < TICKS_A_STEP && status().stage() == MatchStage.PLAYING; tick++) {
                    V view = game.viewType()
                            .cast(updateFor(movers.get(seat).name()).view());
                    for (CrewAction action : bots.get(seat).decide(view)) {
                        movers.get(seat).make().accept(action, view);
                    }
                }
            }
            eachStep.run();
            passMillis(Ticks.toMillis(TICKS_A_STEP));
        }
        assertThat(status().result().result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(hosted.ship().system(SystemId.HULL).value())
                .as("the task's outcome, applied once")
                .isEqualTo(93);
    }

    private CrewGame<?, ?> game() {
        return (CrewGame<?, ?>) Registered.game(type);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fault_isolation", "duct_crawl"})
    void twoPagesPlayIt(String game) {
        Phone ana = openedByAna(game);
        Phone bo = seated("Bo", "tanaka");
        pass(1);
        ana.tap("#play-job");
        ana.await("#begin");
        ana.check(game + "-briefing");
        ana.tap("#begin");
        ana.awaitWords("#gathering", "Bo: invited");
        ana.check("gathering");
        bo.awaitWords(".invitation", "Ana asks you to join");
        bo.check("invitation");
        bo.tap("#join-match");
        bo.tap("#begin");
        bo.await("#count-in");
        bo.check("count-in");
        countIn();
        Stream.of(ana, bo).forEach(phone -> phone.await(".panel"));
        ana.check(game + "-first");
        bo.check(game + "-second");
        playToTheEnd(game(), List.of(byTouch("Ana", ana), byTouch("Bo", bo)), () -> {});
        bo.awaitWords("#result", "Hull 100 → 93");
        bo.check("result");
        bo.tap("#leave-match");
        bo.awaitScreen("hand");
    }

    @Test
    void aPageAndAConsolePlayColdRestartThroughAReload() {
        Phone ana = openedByAna("cold_restart");
        try (Seated bo = new Seated(hosted, "Bo").at(Station.SENSORS)) {
            ana.tap("#play-job");
            ana.tap("#begin");
            String id = bo.joinWhenInvited();
            countIn();
            ana.await(".panel");
            ana.check("cold_restart");

            bo.send(new MatchCommand.Attend(id, false));
            ana.awaitWords("#waiting", "Waiting for Bo");
            assertThat(ana.has(".panel")).as("a board to study in the pause").isFalse();
            ana.check("match-waiting");
            ana.driver.navigate().refresh();
            ana.await("#waiting");
            bo.send(new MatchCommand.Attend(id, true));
            countIn();

            Mover console = new Mover(
                    "Bo",
                    (action, view) ->
                            bo.connection.matches().act(id, game(), action).join());
            playToTheEnd(
                    game(), List.of(byTouch("Ana", ana), console), () -> bo.send(new MatchCommand.Attend(id, true)));
            ana.awaitWords("#result", "The system starts cleanly");
        }
    }

    @Test
    void aLonePlayerReadsAnAiPartnerAndCanAbort() {
        Phone ana = openedByAna("fault_isolation");
        Stream.of("#play-job", "#begin", "#start-match").forEach(ana::tap);
        countIn();
        pass(8);
        ana.awaitWords(".partner", "Partner:");
        ana.check("ai-partner");
        ana.tap("#leave-match");
        ana.tap("#confirm");
        ana.awaitWords("#result", "You aborted");
        ana.check("aborted");
    }
}
