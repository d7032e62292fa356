package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.engine.Ticks;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DebriefScreenTest extends BeaconConsoleTest {
    private static final String NIGHT = """
            {version: 2, name: 'Night', duration: 90, epilogue: {won: 'And so to bed.'},
             objectives: {title: 'Light it', when: {task: 'lamp', is: 'succeeded'}},
             tasks: [{id: 'lamp', title: 'Light the lamp', minigame_id: 'beacon'},
                     {id: 'ping', title: 'Ping', order: {sensors: 'active'}}]}""";

    @TempDir
    Path elsewhere;

    private void standTheWatch() {
        beginWatch(NIGHT);
        click("play-lamp");
        begin();
        winLamp();
        closeResult();
        pass(90);
        step(1);
        settle();
        step(Ticks.of(2));
    }

    @Test
    void itTellsTheOutcomeEveryonesPartAndReplaysAGameByKeyboard() {
        click("open-settings");
        click("section-play");
        click("setting-name");
        robot.write("=Ana", 0);
        click("back");
        standTheWatch();
        assertThat(words("debrief-verdict"))
                .contains("Watch won", "And so to bed.", "1640", "Tasks\n+240", "Objectives\n+500", "Ship\n+900");
        assertThat(words("debrief-crew")).contains("=Ana", "Games: 1, average 1000", "Lindqvist");
        assertThat(words("debrief-awards")).contains("=Ana scored 1000 in one game");

        tap(KeyControl.CONFIRM);
        settle();
        stepUntil(OverlayPhase.RESULT);
        assertThat(result().score()).isEqualTo(1000);
        assertThat(stored()).hasSize(1);
    }

    @Test
    void aStoryIsToldFirstAndEveryPointIsAccountedFor() {
        beginWatch("""
                {version: 3, name: 'Barge', duration: 90, course: {lanes: []},
                 speakers: {id: 'voss', name: '<b>Voss</b> {0}', portrait: 'miner'},
                 decisions: [
                   {id: 'tow', speaker: 'voss', text: 'A tow?', default: 'no', options: [
                     {id: 'yes', text: 'Throw a line', outcomes: [
                       {type: 'adjust_value', target: 'engines', value: -10}, {type: 'set_flag', target: 'towing'}]},
                     {id: 'no', text: 'Fly on'}]},
                   {id: 'tea', at: 5, time_limit: 5, text: 'Tea?', default: 'no',
                    options: [{id: 'yes', text: 'Yes'}, {id: 'no', text: 'Not now'}]}],
                 events: {when: {flag: 'towing'}, delay: 29, outcomes: [
                   {type: 'say', target: 'voss', value: 'That is home.'}, {type: 'end_watch', target: 'home'}]},
                 endings: {id: 'home', won: true, title: 'Two ships', text: 'Forty people shake your hand.'}}""");
        tap(KeyControl.ANSWER_1);
        pass(40);
        step(1);
        settle();
        step(Ticks.of(2));

        assertThat(words("debrief-verdict")).contains("Watch won", "The answer \"Throw a line\" decided the ending");
        assertThat(words("debrief-ending")).contains("That is home.", "Two ships", "Forty people");
        assertThat(words("debrief-story"))
                .containsSubsequence(
                        "<b>Voss</b> {0}: \"A tow?\"",
                        "Throw a line",
                        "Chosen by",
                        "At once: Engines 100",
                        "At 0:30",
                        "It led to the ending: Two ships",
                        "Not now",
                        "the default was used",
                        "Nothing came of it later.");

        tap(KeyControl.MORE);
        assertThat(node("debrief-scroll-points").isVisible()).isTrue();
        assertThat(words("debrief-points"))
                .contains(
                        "60 seconds to spare, worth 12 each\n+720",
                        "10 health lost along the way. Each point costs 6\n-60")
                .endsWith(words("debrief-score"));
        click("debrief-page-tasks");
        assertThat(node("debrief-scroll-points").isVisible()).isFalse();
    }

    @Test
    void byMouseAMarkFindsItsTaskTheResultsExportAndTheDebriefOutlastsARestart() throws IOException {
        standTheWatch();
        restart();
        click("open-debrief");
        click("mark-ping");
        assertThat(words("debrief-tasks")).contains("Ping");
        assertThat(node("debrief-replay").isDisabled()).isTrue();

        Path file = elsewhere.resolve("night.csv");
        picked.willPick(file);
        click("debrief-export");
        assertThat(Files.readString(file))
                .startsWith("\uFEFFid,task_id")
                .contains("\"Light the lamp\"")
                .hasLineCount(2);
        click("ok");
        click("debrief-next");
        assertThat(present("scenarios")).isTrue();
    }
}
