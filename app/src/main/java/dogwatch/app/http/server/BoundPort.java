package dogwatch.app.http.server;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.app.http.wire.JoinCode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;

/** A network port that has been bound, and is waiting for its server. */
public record BoundPort(HostOptions options, ServerSocketChannel channel) implements AutoCloseable {
    private static final int WAITING_CONNECTIONS = 256;

    public static BoundPort on(HostOptions options) {
        Integer asked = options.port();
        int first = asked == null ? JoinCode.USUAL_PORT : asked;
        int last = asked == null ? first + JoinCode.USUAL_PORTS - 1 : asked;
        for (int port = first; ; port++) {
            try {
                return new BoundPort(options, bind(new InetSocketAddress(options.bind(), port)));
            } catch (IOException e) {
                if (port == last) {
                    throw new UserError(
                            ErrorText.say(
                                    "listening.cannot_listen_on",
                                    options.bind().getHostAddress(),
                                    port,
                                    UserError.reason(e)),
                            e);
                }
            }
        }
    }

    private static ServerSocketChannel bind(InetSocketAddress address) throws IOException {
        // The default is an IPv6 socket, which takes 0.0.0.0 to mean every IPv6 address as well.
        ServerSocketChannel channel = address.getAddress() instanceof Inet4Address
                ? ServerSocketChannel.open(StandardProtocolFamily.INET)
                : ServerSocketChannel.open();
        try {
            return channel.bind(address, WAITING_CONNECTIONS);
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    int port() {
        return channel.socket().getLocalPort();
    }

    Connector connector(Server server, HttpConfiguration http) {
        ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
        if (!(options.bind() instanceof Inet4Address)) {
            connector.addEventListener(new Ipv6Only());
        }
        try {
            connector.open(channel);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return connector;
    }

    /** Disconnects IPv4 clients before any request, because Java cannot keep them off a socket bound to "::". */
    private static final class Ipv6Only implements Connection.Listener {
        @Override
        public void onOpened(Connection connection) {
            if (connection.getEndPoint().getRemoteSocketAddress() instanceof InetSocketAddress client
                    && client.getAddress() instanceof Inet4Address) {
                connection.getEndPoint().close();
            }
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
