package dogwatch.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.host.Session;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.http.page.PageCalls;
import dogwatch.app.http.server.HostOptions;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.page.view.PageAction;
import dogwatch.games.Registered;
import dogwatch.net.Api;
import dogwatch.net.Hosted;
import dogwatch.net.Seated;
import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.viewmodels.phones.PhoneSeats;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the page's routes allow, and how long they keep a seat. None of it needs a browser. */
class PageAccessTest {
    private Hosted hosted = new Hosted(Hosted.GUARDED);

    @AfterEach
    void stop() {
        hosted.close();
    }

    private PageClient stranger() {
        return new PageClient(hosted.server.localAddress(), "");
    }

    private HttpResponse<String> tryToJoin(String name, Replies.Role code) {
        return stranger().post("join", "{'name': '" + name + "', 'code': '" + hosted.server.code(code) + "'}");
    }

    private PageClient join(String name, Replies.Role code) {
        return new PageClient(
                hosted.server.localAddress(),
                Json.read(tryToJoin(name, code).body(), Replies.Pass.class).token());
    }

    private PageClient seated(String name, String seat) {
        PageClient page = join(name, Replies.Role.CREW);
        assertThat(page.post("arrive", "{'seat': '" + seat + "'}").body()).contains("\"notice\":\"\"");
        return page;
    }

    private static HttpResponse<String> press(PageClient page, String command) {
        return page.post("press", "{'action': {'kind': 'on_ship', 'command': " + command + "}}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPageHasOnlyTheCrewsRightsEvenWithTheGameMastersCode(boolean guarded) {
        hosted.close();
        hosted = new Hosted(HostOptions.local(CrewSkills.of(Skill.IDLE)).withGuarded(guarded));
        PageClient page = join("Ana", Replies.Role.MASTER);
        seated("Bo", "command");
        seated("Cy", "okafor");

        assertThat(page.get("/api/story").statusCode()).isEqualTo(403);
        assertThat(List.of(
                        "{'command': 'set_paused', 'paused': true}",
                        "{'command': 'set_alert', 'posture': 'green'}",
                        "{'command': 'hand_back', 'player': 'Bo'}",
                        "{'command': 'walk', 'hand': 'okafor', 'room': 'bridge'}"))
                .allSatisfy(
                        command -> assertThat(press(page, command).statusCode()).isEqualTo(403));
        assertThat(stranger().post("ping", "{}").statusCode()).isEqualTo(401);
    }

    @Test
    void thePolicyAllowsNoInlineScriptAndAnyOtherOriginIsRefused() {
        HttpResponse<String> page = stranger().get("/");
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(page.body()).doesNotContainPattern("<script(?![^>]* src=)|\\son\\w+=|style=");
        assertThat(stranger()
                        .get(
                                "/",
                                "If-None-Match",
                                page.headers().firstValue("ETag").orElseThrow())
                        .statusCode())
                .isEqualTo(304);

        PageClient ana = join("Ana", Replies.Role.CREW);
        assertThat(ana.post("ping", "{}", "Origin", hosted.server.localAddress().toString())
                        .statusCode())
                .isEqualTo(204);
        for (String origin : List.of("http://example.test", "null", "http://127.0.0.1:1")) {
            assertThat(ana.post("ping", "{}", "Origin", origin).statusCode()).isEqualTo(403);
            assertThat(stranger().get("/page/scripts/main.js", "Origin", origin).statusCode())
                    .isEqualTo(403);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scripts/..%2F..%2Ftext.properties",
                "fonts/Oxanium-OFL.txt",
                "scripts/none.js",
                "covers/pool.svg",
                "nowhere/ship.svg",
                "data/scenario.json"
            })
    void onlyThePagesOwnFilesAreServed(String path) {
        assertThat(stranger().get("/page/" + path).statusCode()).isIn(400, 404);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "[]",
                "{'action': {}}",
                "{'action': {'kind': 'on_ship'}}",
                "{'action': {'kind': 'on_ship', 'command': 3}}",
                "{'action': {'kind': 'in_campaign', 'order': null}}",
                "{'action': {'kind': 'in_match'}}",
                "{'action': {'kind': 'in_match', 'command': {'kind': 'act'}}}",
                "{'action': {'kind': 'in_match', 'command': {'kind': 'open_task', 'speed': 100}}}",
                "{'action': {'kind': 'work', 'value': 1}}"
            })
    void aDamagedPressIsRefusedAsBadInput(String body) {
        assertThat(seated("Ana", "okafor").post("press", body).statusCode()).isBetween(400, 404);
    }

    @Test
    void theAiCrewStandInAfterTenSecondsAndTheSeatAndNameAreKeptForTwoMinutes() {
        PageClient ana = seated("Ana", "okafor");
        Api prop = hosted.crew("Prop");
        hosted.pass(10);
        assertThat(hosted.ship().seated("Ana")).isTrue();
        hosted.pass(1);
        assertThat(hosted.ship().seated("Ana")).isFalse();

        hosted.pass(108);
        prop.post("/api/commands", "{'command': 'take_hand', 'player': 'Prop', 'hand': 'okafor'}")
                .assertRefused(409, "kept for Ana, whose phone is asleep. It is free in 0:01");
        assertThat(tryToJoin("Ana", Replies.Role.CREW).body()).contains("Choose another name");
        prop.post("/api/commands", "{'command': 'take_hand', 'player': 'Prop'}").json();
        assertThat(hosted.ship().hands().ofPlayer("Prop").orElseThrow().id()).isEqualTo(HandId.LINDQVIST);

        hosted.pass(1);
        prop.post("/api/commands", "{'command': 'take_hand', 'player': 'Prop', 'hand': 'okafor'}")
                .json();
        assertThat(ana.post("arrive", "{'seat': 'okafor'}").body()).contains("away too long", "Prop");
        assertThat(ana.view().get("screen").asText()).isEqualTo("seats");
    }

    @Test
    void aSleepingPhoneSurvivesNewCodesAndCanBeRemoved() {
        PageClient ana = seated("Ana", "command");
        PageClient bo = seated("Bo", "okafor");
        hosted.pass(20);
        hosted.server.removeAndRenew("Bo");

        assertThat(hosted.server.phoneSeats().kept())
                .containsExactly(new PhoneSeats.Kept(CrewSeat.of(Station.COMMAND), "Ana"));
        assertThat(bo.post("arrive", "{'seat': 'okafor'}").statusCode()).isEqualTo(403);
        ana.post("arrive", "{'seat': 'command'}");
        assertThat(hosted.ship().playerNames()).containsExactly("Ana");
        assertThat(hosted.server.phoneSeats().kept()).isEmpty();
    }

    @Test
    void aPageIsSentNothingOfTheStoryToComeOrOfAnotherSeatsSecrets() {
        hosted.close();
        hosted = BrowserTest.hosting(Session.throwaway(Registered.GAMES), Hosted.GUARDED, """
                events: [{at: 1, outcomes: {type: 'say', to: 'command', value: 'Only for Command'}}, {at: 500, outcomes: {type: 'say', value: 'Spoiler'}}],
                objectives: [{title: 'Hidden aim', hidden: true, when: {gauge: 'pay', at_least: 9999}}]""");
        PageClient ana = seated("Ana", "command");
        PageClient bo = seated("Bo", "okafor");
        hosted.pass(2);

        assertThat(ana.view().toString()).contains("Only for Command").doesNotContain("Spoiler", "Hidden aim");
        assertThat(bo.view().toString()).doesNotContain("Only for Command", "Spoiler", "Hidden aim");
    }

    @Test
    void aPhoneWhoseNameWasTakenWhileItSleptIsToldThatAndNotThatItWasRemoved() {
        PageClient first = seated("Ana", "command");
        hosted.pass(121);
        seated("Ana", "okafor");

        HttpResponse<String> reply = first.post("arrive", "{'seat': 'command'}");
        assertThat(reply.statusCode()).isEqualTo(409);
        assertThat(reply.body()).contains("Choose another name");
    }

    @Test
    void betweenLegsASleepingCaptainKeepsTheChoicesForTwoMinutes() {
        hosted.close();
        hosted = BrowserTest.hostingACampaign();
        seated("Ana", "command");
        hosted.pass(120);
        assertThat(hosted.ship().post(Station.COMMAND).player()).isEqualTo("Ana");
        hosted.pass(2);
        assertThat(hosted.ship().post(Station.COMMAND).player()).isNull();
        assertThat(hosted.server.phoneSeats().kept()).isEmpty();
    }

    @Test
    void aCallIsCountedDownDuringACrewGameAndOneThatSleepCalledOffIsExplained() {
        hosted.close();
        hosted = BrowserTest.hosting(Session.throwaway(Registered.GAMES), Hosted.GUARDED, """
                tasks: [{id: 'job', station: 'engineering', minigame_id: 'fault_isolation'}],
                decisions: [{at: 1, time_limit: 60, text: 'Well?', default: 'a', options: [{id: 'a', text: 'Yes'}, {id: 'b', text: 'No'}]}]""");
        PageClient ana = seated("Ana", "command");
        MatchCommand open = new MatchCommand.OpenTask("job", Player.FULL_SPEED);
        ana.post("press", Json.write(new PageCalls.Pressed(PageAction.of(open))));
        hosted.pass(4);
        assertThat(ana.view().toString()).contains("The game was cancelled. Nothing was lost.");

        try (Seated bo = new Seated(hosted, "Bo").at(Station.ENGINEERING)) {
            bo.send(open);
            bo.send(new MatchCommand.Start(bo.await(MatchStage.GATHERING).id()));
            JsonNode playing = Views.of("Bo", hosted.host.view().join(), null, hosted.matches.updateFor("Bo"));
            assertThat(playing.at("/header/title").asText()).isEqualTo("Captain Varga is calling: 0:57");
        }
    }
}
