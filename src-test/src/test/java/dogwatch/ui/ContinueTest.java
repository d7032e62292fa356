package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.http.lan.Lan;
import dogwatch.app.http.lan.Network;
import dogwatch.app.http.wire.Replies;
import dogwatch.net.Await;
import dogwatch.net.Hosted;
import dogwatch.styles.input.KeyControl;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Continue on the start screen, for each kind of thing that can be left unfinished. */
@Slow
class ContinueTest extends ConsoleTest {
    private final List<String> announced = new CopyOnWriteArrayList<>();

    @Override
    protected Lan lan() {
        return new Lan() {
            @Override
            public InetAddress bindAddress() {
                return InetAddress.getLoopbackAddress();
            }

            @Override
            public List<Network> networks() {
                return List.of();
            }

            @Override
            public Runnable announce(String name, List<Inet4Address> addresses, int port) {
                announced.add(name);
                return () -> announced.remove(name);
            }

            @Override
            public Runnable look(Consumer<List<Lan.Ship>> found) {
                return () -> {};
            }
        };
    }

    @Test
    void goesToWhateverWasPlayedLastAndLeavesTheRestWithinReach() {
        assertThat(words("start-lead")).contains("teaches the stations");
        beginWatch("{name: 'Drill', duration: 600}");
        leaveTheWatch();
        assertThat(words("start")).contains("Continue: Drill", "A single watch");

        click("open-host");
        click("host-campaign");
        robot.write("Club night", 0);
        click("begin-hosted");
        await("lobby");
        assertThat(announced).containsExactly("Club night");
        stopHosting();
        restart();
        assertThat(words("start")).contains("Continue: Club night", "Host your campaign again");
        tap(KeyControl.CONFIRM);
        await("lobby");
        assertThat(announced).containsExactly("Club night");
        stopHosting();

        click("open-host");
        assertThat(words("keep-campaign")).contains("Club night");
        click("host-single");
        click("scenario-2");
        click("begin-scenario");
        await("lobby");
        stopHosting();
        assertThat(words("start")).contains("Continue: Mercy Run", "Host your unfinished watch");
        click("continue");
        await("lobby");
        assertThat(announced).containsExactly("Mercy Run");
        stopHosting();

        click("open-scenarios");
        click("continue-watch");
        await("watch");
        leaveTheWatch();
        click("continue");
        await("watch");
        assertThat(ship().scenario().name()).isEqualTo("Drill");
    }

    @Test
    void rejoinsAShipAfterARestartUntilThePlayerLeavesIt() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED)) {
            join(hosted);
            restart();
            assertThat(words("start"))
                    .contains(
                            "Continue: rejoin as Bo",
                            hosted.server.localAddress().getAuthority());
            tap(KeyControl.CONFIRM);
            await("lobby");
            Await.until("Bo", () -> words("aboard").contains("Bo"));

            tap(KeyControl.BACK);
            await("start");
            assertThat(present("continue")).isFalse();
        }
    }

    @Test
    void forgetsAShipThatHasRemovedThePlayer() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED)) {
            join(hosted);
            hosted.server.remove("Bo");
            awaitNotice("The host has removed you");
            restart();
            assertThat(present("continue")).isFalse();

            join(hosted);
            restart();
            hosted.server.remove("Bo");
            click("continue");
            awaitNotice("You cannot rejoin that ship");
            click("ok");
            assertThat(present("continue")).isFalse();
        }
    }

    @Test
    void saysSoWhenTheShipCannotBeReachedAndKeepsItUntilToldToForget() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED)) {
            join(hosted);
        }
        await("leave-ship");
        click("leave-ship");
        await("start");
        click("continue");
        awaitNotice("That ship cannot be reached");
        click("rejoin-later");
        click("open-join");
        click("rejoin-ship");
        await("rejoin-forget");
        click("rejoin-forget");
        await("start");
        assertThat(present("continue")).isFalse();
    }

    private void join(Hosted hosted) {
        get(PlayerRecords.class).keepPlayerName("Bo").join();
        click("open-join");
        robot.write(hosted.server.code(Replies.Role.CREW), 0);
        click("join-address");
        robot.write(hosted.server.localAddress().getAuthority(), 0);
        click("join-go");
        await("lobby");
    }

    private void leaveTheWatch() {
        tap(KeyControl.BACK);
        click("leave-watch");
        await("start");
    }

    private void stopHosting() {
        tap(KeyControl.BACK);
        click("stop-hosting");
        await("start");
    }

    private void await(String id) {
        Await.until(id, () -> present(id));
        settle();
    }
}
