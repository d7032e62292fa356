package dogwatch.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.SevereLog;
import dogwatch.Trials;
import dogwatch.app.format.Json;
import dogwatch.app.format.Mutations;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.Session;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.http.page.PageCalls;
import dogwatch.app.http.wire.CampaignOrder;
import dogwatch.app.http.wire.MatchCalls;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.http.wire.ShipUpdate;
import dogwatch.app.page.view.PageAction;
import dogwatch.games.Registered;
import dogwatch.net.Api;
import dogwatch.net.Hosted;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.port.CampaignView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Three pages press whatever their screens offer, and half of the requests are damaged. The host must never fail on one. */
class RequestFuzzTest {
    private static final int REQUESTS = Trials.of(60, 1200);
    private static final int REQUESTS_A_HOST = 400;
    private static final long MILLIS_BETWEEN = 250;
    private static final List<String> PLAYERS = List.of("Ana", "Bo", "Cy");
    private static final String WATCH = """
            director: 0.8,
            tasks: [{id: 'a', minigame_id: 'fault_isolation'}, {id: 'b', minigame_id: 'cold_restart'}],
            decisions: {id: 'offer', text: 'Well?', default: 'no', options: [{id: 'yes', text: 'Yes'}, {id: 'no', text: 'No'}]}""";
    private static final List<String> MASTERS_COMMANDS = List.of(
            "{'command': 'open_decision', 'decision_id': 'offer'}",
            "{'command': 'decide', 'decision_id': 'offer', 'option': 'yes', 'player': 'Bo'}",
            "{'command': 'ask_crew', 'speaker': 'varga', 'text': 'Go?', 'options': ['Yes', 'No'], 'time_limit': 20}",
            "{'command': 'set_flag', 'flag': 'lead', 'value': 2}",
            "{'command': 'say', 'speaker': 'varga', 'text': 'Hello', 'to': 'command'}",
            "{'command': 'set_gauge', 'gauge': 'pay', 'value': 900}",
            "{'command': 'undo'}");

    private final Rng rng = new Rng(Long.getLong("fuzz.seed", 1));
    private final Mutations mutations = new Mutations(rng);
    private final Map<String, Api> pages = new HashMap<>();
    private final Set<String> accepted = new TreeSet<>();
    private final List<String> failures = new ArrayList<>();

    @RegisterExtension
    final SevereLog severe = new SevereLog();

    private Hosted hosted;
    private Api master;

    @ParameterizedTest(name = "in a campaign: {0}")
    @ValueSource(booleans = {false, true})
    void everyRequestIsCarriedOutOrRefusedWithItsCause(boolean campaign) {
        for (int first = 0; first < REQUESTS; first += REQUESTS_A_HOST) {
            try (Hosted opened = campaign
                    ? BrowserTest.hostingACampaign()
                    : BrowserTest.hosting(Session.throwaway(Registered.GAMES), Hosted.GUARDED, WATCH)) {
                comeAboard(opened, first / REQUESTS_A_HOST % 2 == 0);
                for (int each = first; each < Math.min(REQUESTS, first + REQUESTS_A_HOST); each++) {
                    sendOne(mutations.anyOf(PLAYERS), campaign);
                    hosted.passMillis(MILLIS_BETWEEN);
                }
            }
        }

        assertThat(severe.lines()).isEmpty();
        assertThat(failures).isEmpty();
        assertThat(accepted).contains(campaign ? "in_campaign" : "in_match");
    }

    /** With nobody at Command, the pages vote. */
    private void comeAboard(Hosted opened, boolean withCommand) {
        hosted = opened;
        Api stranger = new Api(hosted.server.localAddress());
        master = stranger.joinedAs("Master", hosted.server.code(Replies.Role.MASTER));
        List<String> seats = List.of(withCommand ? "command" : "tanaka", "okafor", "lindqvist");
        for (String name : PLAYERS) {
            pages.put(
                    name,
                    stranger.joinedAs(name, hosted.server.code(Replies.Role.CREW))
                            .with(ShipUpdate.VERSION_HEADER, ShipUpdate.VERSION));
            pages.get(name)
                    .post(PageCalls.ROOT + "/arrive", Json.object().put("seat", seats.get(PLAYERS.indexOf(name))))
                    .json();
        }
    }

    private void sendOne(String name, boolean campaign) {
        Api page = pages.get(name);
        page.post(PageCalls.ROOT + "/ping", "{}");
        int die = rng.nextInt(100);
        if (die < 75) {
            press(name, page, campaign);
        } else if (die < 78) {
            post(page, PageCalls.ROOT + "/arrive", Json.object().put("seat", "okafor"));
        } else if (die < 80) {
            post(
                    page,
                    PageCalls.ROOT + "/join",
                    Json.object().put("name", "Di").put("code", hosted.server.code(Replies.Role.CREW)));
        } else if (die < 84) {
            String odd = mutations.anyOf(List.of("", "x", "%00", "%C3", "..%2F", "%7B0%7D", "a".repeat(3000)));
            String path = mutations.anyOf(List.of(
                    PageCalls.ROOT + "/picture?name=",
                    "/page/icons/ship.svg?tint=",
                    "/page/scripts/",
                    "/page/portraits/"));
            check(path + odd, page.get(path + odd));
        } else if (die < 98 || !campaign) {
            post(
                    master,
                    "/api/commands",
                    Json.read(mutations.anyOf(MASTERS_COMMANDS).replace('\'', '"'), JsonNode.class));
        } else {
            post(master, "/api/commands", Json.object().put("command", "end_watch"));
        }
    }

    private void press(String name, Api page, boolean campaign) {
        MatchUpdate match = hosted.matches.updateFor(name);
        CampaignView chart = campaign
                ? hosted.injector.getInstance(CampaignHost.class).view().join()
                : null;
        JsonNode view = Views.of(name, hosted.host.view().join(), chart, match);
        List<JsonNode> actions = new ArrayList<>(Lists.without(view.findValues("action"), JsonNode::isNull));
        actions.add(Json.treeOf(
                PageAction.of(new MatchCommand.OpenTask(mutations.anyOf(List.of("a", "b")), 100)), PageAction.class));
        for (JsonNode control : view.findValues("controls").stream()
                .flatMap(JsonNode::valueStream)
                .toList()) {
            String matchId = match.status() == null ? null : match.status().id();
            actions.add(Json.treeOf(
                    new PageAction.Work(matchId, control.path("id").asText(), rng.nextInt(4)), PageAction.class));
        }
        JsonNode action = mutations.anyOf(actions);
        String kind = action.path("kind").asText();
        // What a page can press, a console or a script can also send by its own route.
        Api.Reply reply;
        if (kind.equals("in_match") && rng.chance(0.5)) {
            reply = post(page, MatchCalls.PATH, Json.object().set("command", action.get("command")));
        } else if (kind.equals("in_campaign") && rng.chance(0.5)) {
            reply = post(page, CampaignOrder.PATH, action.get("order"));
        } else {
            reply = post(page, PageCalls.ROOT + "/press", Json.object().set("action", action));
        }
        if (reply.status() < 300) {
            accepted.add(kind);
        }
    }

    private Api.Reply post(Api caller, String path, JsonNode body) {
        if (rng.chance(0.5)) {
            mutations.within(body);
        }
        return check(path + " " + body, caller.post(path, body));
    }

    private Api.Reply check(String request, Api.Reply reply) {
        if (reply.status() >= 500 || (reply.status() >= 400 && !reply.text().startsWith("{\"detail\":"))) {
            failures.add(request + " gave " + reply);
        }
        return reply;
    }
}
