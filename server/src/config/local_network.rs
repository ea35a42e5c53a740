//! Which of this machine's addresses to put in invitations.

use std::net::{IpAddr, Ipv4Addr};

use if_addrs::IfOperStatus;

/// Adapters of containers, virtual machines and VPNs, by how Linux and macOS start their names.
const VIRTUAL_PREFIXES: &[&str] = &[
    "br-", "bridge", "cni", "docker", "feth", "flannel", "ham", "ipsec", "lxc", "lxd", "podman",
    "ppp", "tap", "tun", "utun", "vboxnet", "veth", "virbr", "vmenet", "vmnet", "vnic", "wg", "zt",
];
/// The same, by a word in the names that Windows shows. The star marks its Wi-Fi Direct adapters.
const VIRTUAL_WORDS: &[&str] = &[
    "*",
    "hamachi",
    "loopback",
    "nordlynx",
    "tailscale",
    "vethernet",
    "virtual",
    "vmware",
    "vpn",
    "wireguard",
    "zerotier",
];

struct Adapter {
    name: String,
    ip: Ipv4Addr,
    is_up: bool,
}

/// This machine's address on its local network, as far as its adapters tell.
pub fn local_address() -> Option<IpAddr> {
    let adapters = if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|interface| {
        let IpAddr::V4(ip) = interface.ip() else { return None };
        let is_up = matches!(interface.oper_status, IfOperStatus::Up | IfOperStatus::Unknown);
        Some(Adapter { name: interface.name, ip, is_up })
    });
    likeliest(adapters).map(IpAddr::V4)
}

fn likeliest(adapters: impl Iterator<Item = Adapter>) -> Option<Ipv4Addr> {
    let checks = |Adapter { name, ip, is_up }: &Adapter| {
        // Names can be changed, but a machine is number 1 of the networks that it makes up itself,
        // while on a real one that is the router.
        let is_gateway = ip.octets()[3] == 1;
        (!is_up, ip.is_link_local(), is_virtual(name), is_gateway, !ip.is_private())
    };
    adapters.filter(|adapter| !adapter.ip.is_loopback()).min_by_key(checks).map(|best| best.ip)
}

fn is_virtual(name: &str) -> bool {
    let name = name.to_lowercase();
    VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || VIRTUAL_WORDS.iter().any(|word| name.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn up(name: &str, ip: &str) -> Adapter {
        Adapter { name: name.into(), ip: ip.parse().unwrap(), is_up: true }
    }

    #[test]
    fn a_real_adapter_wins_over_one_that_is_listed_before_it() {
        let others = [
            up("vEthernet (WSL (Hyper-V firewall))", "172.29.64.2"),
            up("VMware Network Adapter VMnet8", "192.168.80.2"),
            up("VirtualBox Host-Only Network", "192.168.56.2"),
            up("Ethernet 2", "192.168.56.1"),
            up("Local Area Connection* 10", "192.168.137.2"),
            up("OpenVPN Data Channel Offload", "10.8.0.6"),
            up("Tailscale", "100.101.102.103"),
            up("utun4", "10.5.0.2"),
            up("bridge100", "192.168.64.2"),
            up("docker0", "172.17.0.1"),
            up("wg0", "10.0.0.2"),
            up("lo", "127.0.0.1"),
            up("en5", "169.254.7.7"),
            Adapter { is_up: false, ..up("Ethernet", "192.168.0.9") },
        ];
        for other in others {
            let name = other.name.clone();
            let chosen = likeliest([other, up("Wi-Fi", "192.168.1.23")].into_iter());
            assert_eq!(chosen, Some(Ipv4Addr::new(192, 168, 1, 23)), "beside {name}");
        }
    }

    /// Hyper-V moves the real address to a virtual adapter when it shares the network card.
    #[test]
    fn among_virtual_adapters_the_one_on_a_real_network_wins() {
        let adapters = [
            up("vEthernet (Default Switch)", "172.20.0.1"),
            up("vEthernet (External)", "10.0.0.7"),
        ];
        assert_eq!(likeliest(adapters.into_iter()), Some(Ipv4Addr::new(10, 0, 0, 7)));
        assert_eq!(likeliest([up("lo", "127.0.0.1")].into_iter()), None);
    }
}
