package dogwatch.app.lights;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.lights.LightsFile;
import dogwatch.app.format.lights.LightsReader;
import dogwatch.app.http.lan.Network;
import dogwatch.app.http.lan.Networks;
import dogwatch.app.lights.sacn.PacketLink;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Sends a lights file's packets over UDP. It never blocks, and after a fault it tries again with a new socket. */
final class UdpLink implements PacketLink, AutoCloseable {
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final LightsFile file;
    private final Consumer<Optional<String>> faults;
    private @Nullable DatagramChannel channel;
    private volatile Optional<String> cardInUse = Optional.empty();
    private long retryAt = System.nanoTime();

    /** The listener is told of each try: why it failed, or empty if it worked. */
    UdpLink(LightsFile file, Consumer<Optional<String>> faults) {
        this.file = file;
        this.faults = faults;
    }

    @Override
    public boolean send(int universe, byte[] packet) {
        if (System.nanoTime() - retryAt < 0) {
            return false;
        }
        InetAddress to = file.receiver() == null ? LightsReader.groupOf(universe) : file.receiver();
        try {
            if (open().send(ByteBuffer.wrap(packet), new InetSocketAddress(to, file.port())) == 0) {
                throw new IOException(ErrorText.say("lights.fault.full"));
            }
            faults.accept(Optional.empty());
            return true;
        } catch (IOException e) {
            close();
            retryAt = System.nanoTime() + RETRY_NANOS;
            faults.accept(Optional.of(ErrorText.say("lights.fault", StringUtils.uncapitalize(e.getMessage()))));
            return false;
        }
    }

    /** Names the network card that multicast leaves by. */
    Optional<String> cardInUse() {
        return cardInUse;
    }

    /** The socket is left unconnected. A connected one loses a packet each time that nobody is listening. */
    private DatagramChannel open() throws IOException {
        if (channel == null) {
            channel = DatagramChannel.open(StandardProtocolFamily.INET);
            channel.configureBlocking(false);
            if (file.receiver() == null) {
                NetworkInterface card = multicastCard();
                channel.setOption(StandardSocketOptions.IP_MULTICAST_IF, card);
                cardInUse = Optional.of(card.getDisplayName());
            }
        }
        return channel;
    }

    /** A card is always chosen, because a lighting network often has no route for the system to choose by. */
    private NetworkInterface multicastCard() throws IOException {
        String wanted = file.networkCard();
        List<Network> networks = Networks.own();
        List<InetAddress> fitting = new ArrayList<>();
        for (Network network : networks) {
            if (wanted == null
                    || wanted.equalsIgnoreCase(network.label())
                    || wanted.equals(network.address().getHostAddress())) {
                fitting.add(network.address());
            }
        }
        if ("127.0.0.1".equals(wanted) || "lo".equals(wanted)) {
            fitting.add(InetAddress.getLoopbackAddress());
        }
        NetworkInterface card = fitting.isEmpty() ? null : NetworkInterface.getByInetAddress(fitting.get(0));
        if (card != null) {
            return card;
        } else if (wanted == null) {
            throw new SocketException(ErrorText.say("lights.fault.no_network"));
        }
        throw new SocketException(ErrorText.say(
                networks.isEmpty() ? "lights.fault.no_interface" : "lights.fault.no_such_interface",
                wanted,
                networks.stream()
                        .map(network ->
                                network.label() + " (" + network.address().getHostAddress() + ")")
                        .collect(Collectors.joining(", "))));
    }

    @Override
    public void close() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            Logger.getLogger(UdpLink.class.getName()).log(Level.INFO, "Could not close the lights' socket", e);
        }
        channel = null;
    }
}
