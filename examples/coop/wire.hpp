#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>

#include <enet/enet.h>
#include <steelyard/base/bytes.hpp>

/// A connection to one other process over ENet. The session repeats what is lost, so packets go unreliably.
class Wire {
public:
    enum class Role : std::uint8_t { host, guest };

    /// A host listens on the address, and with port 0 on any that is free. A guest calls it.
    Wire(Role role, const std::string& name, std::uint16_t port) {
        ENetAddress address{.host = 0, .port = port};
        if (enet_address_set_host(&address, name.c_str()) != 0) {
            throw std::runtime_error("cannot find " + name);
        }
        // On loopback the guest too listens there alone.
        const ENetAddress own = role == Role::host ? address : ENetAddress{.host = address.host, .port = 0};
        const bool is_bound = role == Role::host || ENET_NET_TO_HOST_32(address.host) >> 24U == 127;
        host_.reset(enet_host_create(is_bound ? &own : nullptr, 1, 1, 0, 0));
        if (!host_) throw std::runtime_error("cannot open a socket; is the port in use?");
        if (role == Role::guest) enet_host_connect(host_.get(), &address, 1, 0);
    }

    [[nodiscard]] std::uint16_t port() const { return host_->address.port; }

    void wait_for_peer(std::uint32_t milliseconds) {
        ENetEvent event{};
        if (enet_host_service(host_.get(), &event, milliseconds) <= 0 ||
            event.type != ENET_EVENT_TYPE_CONNECT) {
            throw std::runtime_error("the other player did not come");
        }
        peer_ = event.peer;
    }

    /// Hands over each packet that has arrived. False once the other end is gone.
    template <class Receiver>
    bool receive(const Receiver& take) {
        ENetEvent event{};
        while (enet_host_service(host_.get(), &event, 0) > 0) {
            if (event.type == ENET_EVENT_TYPE_DISCONNECT) peer_ = nullptr;
            if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
            take(steelyard::ByteView(event.packet->data, event.packet->dataLength));
            enet_packet_destroy(event.packet);
        }
        return peer_ != nullptr;
    }

    void send(steelyard::ByteView bytes) {
        if (peer_ == nullptr) return;
        ENetPacket* const packet =
            enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_UNSEQUENCED);
        if (enet_peer_send(peer_, 0, packet) != 0) enet_packet_destroy(packet);
        enet_host_flush(host_.get());
    }

    void hang_up() {
        if (peer_ != nullptr) enet_peer_disconnect_now(peer_, 0);
        peer_ = nullptr;
    }

private:
    std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host_{nullptr, enet_host_destroy};
    ENetPeer* peer_ = nullptr;
};
