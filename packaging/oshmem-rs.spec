# `make rpm` builds this from the archive of `make dist`.

# Its tools have the same names as Open MPI's, and its library the same as other implementations'.
%global root /opt/oshmem-rs
%global __provides_exclude_from ^%{root}/lib/oshmem/
%global debug_package %{nil}
%global _build_id_links none
# libshmem.a must hold machine code, whatever linker reads it later.
%global _lto_cflags %{nil}

Name:           oshmem-rs
Version:        0.1.0
Release:        1%{?dist}
Summary:        OpenSHMEM 1.6 with run-time components
License:        MIT OR Apache-2.0
Source0:        %{name}-%{version}.tar.gz
ExclusiveArch:  x86_64 aarch64
Prefix:         %{root}

BuildRequires:  cargo >= 1.88, gcc, make, binutils
BuildRequires:  ucx-devel, libfabric-devel, clang-devel
Recommends:     gcc
Suggests:       gcc-c++, gcc-gfortran, ucx, libfabric, pmix

%description
The library for C, C++ and Fortran, its compiler wrappers, launcher and
regression runner. Its module file is in %{root}/share/modulefiles.

%prep
%autosetup

%build
make static

%install
make install DESTDIR=%{buildroot} PREFIX=%{root}

%files
%{root}
