package dogwatch.page;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.format.TestMedia;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.page.PageCalls;
import dogwatch.app.http.wire.CampaignOrder;
import dogwatch.games.Registered;
import dogwatch.net.Api;
import dogwatch.net.Hosted;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.Request;
import dogwatch.sim.ship.rules.requests.Requests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A watch and a campaign at Command, by touch. */
@Slow
class CommandPageTest extends BrowserTest {
    private static final String STORY = """
            briefing: 'A liner is adrift ahead, and her air is running out.',
            speakers: [{id: 'ibarra', name: 'Master Ibarra', portrait: 'elder'}],
            systems: [{id: 'engines', value: 60}, {id: 'comms', value: 60}],
            contacts: [{id: 'liner', kind: 'freighter', name: 'Marigold', range: 30, bearing: 20}],
            decisions: [{id: 'air', at: 3, time_limit: 60, speaker: 'ibarra', text: 'Our air plant is dead. What can you spare?', default: 'fly', options: [
              {id: 'share', text: 'Dock, and share our air', outcomes: {type: 'set_flag', target: 'kind'}}, {id: 'fly', text: 'Fly on'}]}],
            tasks: [{id: 'halt', title: 'Heave to', station: 'command', order: {heading: 'stop'}}],
            endings: [{id: 'kind', won: true, title: 'Friends for life', text: 'The liner follows you home.', when: {flag: 'kind'}},
              {id: 'cold', won: true, title: 'Alone', when: {not: {flag: 'kind'}}}]""";

    @Test
    void aPlayerStandsAWatchAndSeesTheEndingAndTheirPartInIt() {
        host(STORY);
        Phone ana = seated("Ana", "command");
        ana.tap("#tab-crew");
        pass(3);
        ana.awaitWords("#banner", "Master Ibarra is calling");
        ana.check("command-crew");
        ana.tap("#banner");
        ana.awaitWords("[id^=decision]", "What can you spare?");
        ana.check("command-call");
        ana.tap("[id^=answer][id$=share]");
        awaitShip("the answer", ship -> ship.decisions().stream().allMatch(Decision::fork));

        ana.awaitWords("[id^=task-]", "Heave to");
        ana.check("command-task");
        ana.tap("[id^=show-]");
        ana.awaitWords("#control-stop", "An order needs this");
        ana.check("command-course");
        ana.tap("#control-lane_2");
        awaitShip(
                "the lane",
                ship -> ship.course().fork().chosen()
                        == ship.course().fork().lanes().get(1));
        ana.tap("#control-stop");
        awaitShip("the stop", ship -> ship.course().heading().equals(Heading.STOP));
        pass(20);
        ana.tap("#control-close.ready");
        awaitShip("the heading", ship -> ship.course().heading().kind() == Heading.Kind.CLOSE);
        ana.check("command-contact");

        ana.tap("#tab-crew");
        ana.tap("#control-look_far");
        awaitShip(
                "the request",
                ship -> Requests.open(ship, CrewCommand.Ask.of(Station.COMMAND, Request.LOOK_FAR))
                        .isPresent());
        ana.tap("#control-clear_room");
        ana.awaitWords("#toast", "Once Sensors says where a hit will land");
        ana.tap("#tab-log");
        ana.awaitWords("#log", "Heave to");
        ana.check("log");

        for (int second = 0; second < 900 && hosted.ship().running(); second += 9) {
            pass(1);
            hosted.host.advance(8000).join();
        }
        ana.awaitWords("#ending", "Friends for life");
        assertThat(ana.words("#own-part")).contains("You chose: Dock, and share our air", "Heave to");
        ana.check("debrief");
    }

    @Test
    void theCrewVoteAndThenCommandBuysAndSetsTheCourseOfACampaign() {
        hosted = hostingACampaign();
        Phone ana = seated("Ana", "okafor");
        Api ben = hosted.crew("Ben");
        ben.post("/api/commands", "{'command': 'take_station', 'player': 'Ben', 'station': 'engineering'}")
                .json();
        ana.awaitWords("#banner", "A choice needs 2 votes");
        ana.check("campaign-opening");
        int parts = campaign().ship().parts();
        ana.tap("#tab-dock");
        ana.await("#buy-part");
        ana.check("dock");
        ana.tap("#buy-part");
        ana.awaitWords("#buy-part", "1 of 2: Ana");
        ana.check("dock-vote");
        assertThat(campaign().ship().parts()).isEqualTo(parts);
        ben.post(CampaignOrder.PATH, "{'command': 'buy_part'}").json();
        assertThat(campaign().ship().parts()).isEqualTo(parts + 1);

        Stream.of("#menu", "#change-seat", "#seat-command").forEach(ana::tap);
        ana.awaitWords("#banner", "You hold Command");
        ana.tap("#tab-dock");
        ana.tap("#contract-"
                + campaign().dock().orElseThrow().contracts().get(0).id() + " .press");
        ana.until("the contract", () -> campaign().now().contracts().size() == 1);
        ana.tap("#tab-ship");
        ana.await("[id^=held-]");
        ana.check("campaign-ship");
        Way way = campaign().ways().get(1);
        ana.tap("#tab-chart");
        ana.tap("#pick-" + way.to());
        ana.await("#stop-" + way.to());
        ana.check("chart");
        ana.tap("#set-course");
        ana.awaitScreen("command");
        assertThat(campaign().leg().way()).isEqualTo(way);

        pass(1);
        hosted.host.send(new GameMasterCommand.SetHealth(SystemId.HULL, 0)).join();
        pass(1);
        ana.awaitWords("#verdict", "Ship lost");
        ana.check("leg-debrief");
        ana.tap("#go-on");
        ana.await("#go-back");
        ana.check("campaign-wreck");
        ana.tap("#go-back");
        ana.await("#tab-chart");
        assertThat(campaign().stage()).isEqualTo(Campaign.Stage.AT_A_STOP);
    }

    private Campaign campaign() {
        return hosted.injector.getInstance(CampaignHost.class).view().join().campaign();
    }

    @Test
    void anAuthorsPicturesAreShownOnceTheStoryComesToThem(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("face.png"), TestMedia.png(60, 60));
        Files.write(folder.resolve("map.png"), TestMedia.png(320, 200));
        Path file = Files.writeString(folder.resolve("story.json"), """
                {version: 3, name: 'Pictures', speakers: [{id: 'x', name: 'Caller', portrait: 'face.png'}],
                 events: [{at: 2, outcomes: {type: 'show_picture', target: 'map.png', value: 'The way in'}}],
                 decisions: [{at: 2, speaker: 'x', text: 'Well?', default: 'a', options: [{id: 'a', text: 'Yes'}, {id: 'b', text: 'No'}]}]}""");
        Scenario scenario =
                ScenarioReader.open(file.toString(), Registered.types()).scenario();
        hosted = new Hosted(
                Session.throwaway(Registered.GAMES),
                Hosted.GUARDED,
                injector -> injector.getInstance(ShipHost.class).host(scenario, 1, CrewSkills.USUAL, false));
        Phone ana = seated("Ana", "command");
        assertThat(new PageClient(hosted.server.localAddress(), ana.token())
                        .get(PageCalls.ROOT + "/picture?name=map.png")
                        .statusCode())
                .isEqualTo(404);

        pass(2);
        ana.until(
                "both pictures",
                () -> "60,320"
                        .equals(
                                ana.run(
                                        "return [...document.querySelectorAll('main img[src^=blob]')].map(image => image.naturalWidth).join()")));
        ana.check("authors-pictures");
    }
}
